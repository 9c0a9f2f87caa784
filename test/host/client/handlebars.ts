import Handlebars from "handlebars";
import { tracked } from "./activity.ts";
import { fetchTemplate, type Template } from "./templates.ts";

const cache = new Map<string, Promise<Template>>();

export async function getTemplate(path: string, id = path): Promise<Template> {
  const loading = cache.get(path) ?? tracked(fetchTemplate(path), path);
  cache.set(path, loading);
  const template = await loading;
  Handlebars.registerPartial(id, template);
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<Template[]> {
  const named = Array.isArray(paths) ? paths.map((path) => [path, path] as const) : Object.entries(paths);
  return Promise.all(named.map(([id, path]) => getTemplate(path, id)));
}

export async function renderTemplate(path: string, data: object = {}): Promise<string> {
  const template = await getTemplate(path);
  return template(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}
