/** The paths of a model's stored data as types, so that the compiler checks each write. */
import type { ActorOf, ActorType, ItemOf, ItemType } from "../core/documents.ts";
import type { LedgerFields } from "../core/fields.ts";

type Subject = Actor | Item;

type Stored<Owner extends Subject> = {
  name: string;
  system: Omit<Owner["system"]["_source"], keyof LedgerFields>;
};

/** A list is one value, since Foundry replaces it whole. */
type PathsIn<Data, Wanted> = {
  [Key in keyof Data & string]:
    | (Data[Key] extends Wanted ? Key : never)
    | (Data[Key] extends readonly unknown[]
        ? never
        : Data[Key] extends object
          ? `${Key}.${PathsIn<Data[Key], Wanted>}`
          : never);
}[keyof Data & string];

type ValueIn<Data, Dotted> = Dotted extends `${infer Key extends keyof Data & string}.${infer Rest}`
  ? ValueIn<Data[Key], Rest>
  : Data[Dotted & keyof Data];

/** What may be written over stored data: any part of a record, and anything else whole. */
type Patch<Data> = Data extends readonly (infer Element)[]
  ? readonly Patch<Element>[]
  : Data extends object
    ? { [Key in keyof Data]?: Patch<Data[Key]> }
    : Data;

export type Path<Owner extends Subject> = PathsIn<Stored<Owner>, unknown>;
export type NumberPath<Owner extends Subject> = PathsIn<Stored<Owner>, number>;
export type ValueAt<Owner extends Subject, Dotted> = Patch<ValueIn<Stored<Owner>, Dotted>>;

export type NewItem<Type extends ItemType = ItemType> = {
  [Each in Type]: {
    name: string;
    type: Each;
    img?: string;
    system?: Patch<ItemOf<Each>["system"]["_source"]>;
    flags?: object;
  };
}[Type];

export type ActorData<Type extends ActorType = ActorType> = {
  [Each in Type]: {
    name: string;
    type: Each;
    img?: string | null;
    system?: Patch<ActorOf<Each>["system"]["_source"]>;
    items?: Item.Source[];
    prototypeToken?: Partial<Actor.Source["prototypeToken"]>;
  };
}[Type];
