import { type Data, isValidId } from "../../shared/data.ts";
import { StringField } from "./scalar-fields.ts";

const OPTIONAL_REFERENCE = { nullable: true, blank: false, initial: null };

export class HTMLField extends StringField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }
}

export class JSONField extends StringField {
  protected override _cast(value: unknown): string {
    return typeof value === "string" ? value : JSON.stringify(value);
  }

  protected override _validateType(value: string): void {
    JSON.parse(value);
  }

  override initialize(value: unknown): unknown {
    return typeof value === "string" ? JSON.parse(value) : value;
  }
}

export class FilePathField extends StringField {
  declare categories: string[];

  static override get _defaults(): Data {
    return { ...super._defaults, ...OPTIONAL_REFERENCE, categories: [] };
  }

  protected override _validateType(value: string): void {
    super._validateType(value);
    const isImage = /\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?.*)?$/i.test(value);
    if (value && this.categories.includes("IMAGE") && !isImage)
      throw new Error("does not have a valid file extension");
  }
}

export class DocumentIdField extends StringField {
  static override get _defaults(): Data {
    return { ...super._defaults, ...OPTIONAL_REFERENCE, required: true, readonly: true };
  }

  protected override _cast(value: unknown): string {
    return String(typeof value === "object" ? (value as Data)._id : value);
  }

  protected override _validateType(value: string): void {
    if (!isValidId(value)) throw new Error("must be a valid 16-character alphanumeric ID");
  }
}

export class DocumentUUIDField extends StringField {
  declare type: string | undefined;
  declare embedded: boolean | undefined;

  static override get _defaults(): Data {
    return {
      ...super._defaults,
      ...OPTIONAL_REFERENCE,
      required: true,
      type: undefined,
      embedded: undefined,
    };
  }

  protected override _validateType(value: string): void {
    super._validateType(value);
    if (value === "") return;
    const parts = value.split(".").slice(value.startsWith("Compendium.") ? 3 : 0);
    if (parts.length % 2 !== 0 || !isValidId(parts.at(-1))) throw new Error(`"${value}" is not a valid UUID`);
    if (this.type && parts.at(-2) !== this.type)
      throw new Error(`must be the UUID of a document of type ${this.type}`);
    if (this.embedded === parts.length <= 2)
      throw new Error(`must ${this.embedded ? "" : "not "}be embedded`);
  }
}
