version: "2"
run:
  build-tags: [packages, screenshots, desktops]
linters:
  default: standard
  enable: [errorlint, misspell, nolintlint, unconvert, unparam]
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
