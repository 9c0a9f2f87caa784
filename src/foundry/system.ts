export const SYSTEM_ID = "fate-and-family";

export function systemPath(file: string): string {
  return `systems/${SYSTEM_ID}/${file}`;
}

export function templatePath(name: string): string {
  return systemPath(`templates/${name}.hbs`);
}
