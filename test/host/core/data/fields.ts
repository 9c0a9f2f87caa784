export { DataField } from "./data-field.ts";
export { EmbeddedDataField } from "./embedded-data-field.ts";
export { ArrayField, SetField } from "./list-fields.ts";
export { ObjectField, TypedObjectField } from "./object-fields.ts";
export { BooleanField, NumberField, StringField } from "./scalar-fields.ts";
export { SchemaField } from "./schema-field.ts";
export { DocumentIdField, DocumentUUIDField, FilePathField, HTMLField, JSONField } from "./string-fields.ts";
