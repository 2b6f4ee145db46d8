# Publishing needs the build and the Rust tests. The linters and browsers are in checks.yml.
name: Publish

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency: pages

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/cache@v5
        with:
          path: ~/.cache/noughts
          key: build-tools-${{ hashFiles('Cargo.lock', 'scripts/lib/tools.sh') }}
      - run: cargo test --locked
      - run: scripts/build
        env:
          NOUGHTS_RELAY: ${{ vars.NOUGHTS_RELAY }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  publish:
    if: github.ref == 'refs/heads/main'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
