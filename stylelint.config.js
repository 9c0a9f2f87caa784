export default {
  extends: "stylelint-config-standard-scss",
  rules: {
    // Block, element and modifier: .faf-card__total--high
    "selector-class-pattern": "^[a-z][a-z0-9]*((-|--|__)[a-z0-9]+)*$",
    // Foundry's own elements.
    "selector-type-no-unknown": [true, { ignoreTypes: ["prose-mirror", "secret-block"] }],
  },
};
