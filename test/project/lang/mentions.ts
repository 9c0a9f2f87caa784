import Handlebars from "handlebars";
import ts from "typescript";

export interface Mention {
  file: string;
  /** A key, with `*` for each part that is only known at run time. */
  key: string;
  /** The slots that the code fills, where it spells them all out. */
  slots?: string[];
}

const KEY = /^(FAF|TYPES)\.[\w.*-]*$/;
const SAYERS = ["t", "phrase", "Refusal"];

export function mentionsInScript(file: string, code: string) {
  const mentions: Mention[] = [];
  const visit = (node: ts.Node) => {
    // A model's prefix stands for its fields, which are read from the model itself.
    if (ts.isPropertyDeclaration(node) && node.name.getText() === "LOCALIZATION_PREFIXES") return;
    const key = textOf(node);
    if (key && KEY.test(key)) mentions.push({ file, key: key.replace(/\.$/, ".*"), slots: slotsGiven(node) });
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile(file, code, ts.ScriptTarget.Latest, true));
  return mentions;
}

function textOf(node: ts.Node) {
  if (ts.isStringLiteralLike(node)) return node.text;
  if (!ts.isTemplateExpression(node)) return undefined;
  return [node.head.text, ...node.templateSpans.map(({ literal }) => literal.text)].join("*");
}

function slotsGiven(key: ts.Node) {
  const call = key.parent;
  if (!ts.isCallExpression(call) && !ts.isNewExpression(call)) return undefined;
  const [first, data] = call.arguments ?? [];
  if (first !== key || !SAYERS.includes(call.expression.getText())) return undefined;
  if (!data) return [];
  if (!ts.isObjectLiteralExpression(data) || data.properties.some(ts.isSpreadAssignment)) return undefined;
  return data.properties.map(({ name }) => name!.getText());
}

export function mentionsInTemplate(file: string, template: string) {
  const keys: string[] = [];
  const visitor = new Handlebars.Visitor();
  const visitCall = (call: hbs.AST.SubExpression | hbs.AST.MustacheStatement) => {
    if ((call.path as hbs.AST.PathExpression).original === "concat")
      keys.push(call.params.map(literalOrStar).join(""));
    else for (const argument of [...call.params, call.hash]) visitor.accept(argument);
  };
  visitor.SubExpression = visitor.MustacheStatement = visitCall;
  visitor.StringLiteral = ({ value }) => void keys.push(value);
  visitor.ContentStatement = ({ value }) => void keys.push(...(value.match(/\bFAF\.[\w.-]*/g) ?? []));
  visitor.accept(Handlebars.parse(template));
  return keys.filter((key) => KEY.test(key)).map((key): Mention => ({ file, key: key.replace(/\.$/, ".*") }));
}

function literalOrStar(param: hbs.AST.Expression) {
  return param.type === "StringLiteral" ? (param as hbs.AST.StringLiteral).value : "*";
}
