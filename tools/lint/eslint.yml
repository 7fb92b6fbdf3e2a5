extends: eslint:recommended
env: {browser: true, es2020: true}
parserOptions: {sourceType: module}
globals: {DecompressionStream: readonly, TransformStream: readonly}
rules:
  eqeqeq: error
  max-len: [error, 120]
  prefer-const: error
  semi: error
