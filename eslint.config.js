import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";
import { foundryGlobals } from "./scripts/lint/foundry-globals.js";

export default defineConfig(
  globalIgnores(["dist", "release", "coverage", ".cache"]),
  js.configs.recommended,
  ts.configs.strict,
  ts.configs.stylistic,
  {
    linterOptions: { reportUnusedDisableDirectives: "error" },
    rules: {
      // A data model is read while its constructor runs, before any class field exists.
      "@typescript-eslint/class-literal-property-style": "off",
      eqeqeq: "error",
      "max-lines": ["error", 300],
      "no-else-return": "error",
      "object-shorthand": "error",
      "prefer-template": "error",
      "@typescript-eslint/consistent-type-imports": ["error", { disallowTypeAnnotations: false }],
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
      // Foundry's typings need schemas as type aliases, and are extended through namespaces and empty interfaces.
      "@typescript-eslint/consistent-type-definitions": "off",
      "@typescript-eslint/no-namespace": ["error", { allowDeclarations: true }],
      "@typescript-eslint/no-empty-object-type": ["error", { allowInterfaces: "with-single-extends" }],
    },
  },
  { files: ["**/*.js"], languageOptions: { globals: globals.node } },
  {
    files: ["src/**/*.ts", "scripts/**/*.ts"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    },
  },
  {
    // Foundry's typings make these slow, so they run on the shipped code alone.
    files: ["src/**/*.ts"],
    extends: [ts.configs.recommendedTypeCheckedOnly],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/no-deprecated": "error",
      // Foundry's API is async where ours need not wait, and its typings give `any` for a narrowed document.
      "@typescript-eslint/require-await": "off",
      "@typescript-eslint/no-unsafe-argument": "off",
      // It cannot see where an assertion spares the compiler a comparison too deep to finish.
      "@typescript-eslint/no-unnecessary-type-assertion": "off",
    },
  },
  {
    files: ["test/**/*.ts"],
    rules: {
      // In a test, a wrong guess fails the test.
      "@typescript-eslint/no-non-null-assertion": "off",
      "no-restricted-syntax": [
        "error",
        {
          selector:
            "MemberExpression[object.name=/^(it|test|describe)$/][property.name=/^(skip|skipIf|runIf|todo|only)$/]",
          message: "Every test runs, every time.",
        },
      ],
    },
  },
  foundryGlobals,
);
