import js from "@eslint/js";

export default [
    js.configs.recommended,
    { rules: { eqeqeq: "error", "no-shadow": "error", "prefer-const": "error" } },
    // The syntax that the QJSEngine of Qt 6.4 has in full.
    { files: ["app/**/*.mjs", "resources/**/*.mjs"], languageOptions: { ecmaVersion: 2016 } },
    { files: [".ci/**/*.mjs"], languageOptions: { globals: { console: "readonly", process: "readonly", URL: "readonly" } } },
    // TypeScript reports undefined names in these, and knows the globals of browsers and Node.js.
    { files: ["runtime/**/*.js", "tests/runtime/**/*.js"], rules: { "no-undef": "off" } },
];
