packages:
  - apps/*
  - packages/*
  - tests
onlyBuiltDependencies:
  - node
  - esbuild
