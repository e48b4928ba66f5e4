# Regrades what has been merged, and publishes the scoreboard under pseudonyms. It needs the secrets
# PPC_SECRET_SEED and PPC_PSEUDONYM_KEY, and Pages set to deploy from GitHub Actions.
name: grade

on:
  push:
    branches: [main]
    paths: [tasks/**, course/**]
  workflow_dispatch:

permissions: {}

concurrency:
  group: grade

jobs:
  grade:
    if: ${{ !github.event.repository.fork }}
    permissions:
      actions: read
      contents: read
    runs-on: ubuntu-latest
    # gate.yml gives the reasons.
    container:
      image: buildpack-deps:bookworm
      options: --privileged
    env:
      PPC_PRIVATE_DIR: .cache/graded
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - uses: actions/cache@v4
        with:
          path: .cache/ppc
          key: ppc-${{ runner.arch }}-${{ hashFiles('CMakeLists.txt', '3rdparty/**', 'course/**', 'modules/**', 'packaging/**', 'problems/**') }}
      - uses: actions/cache/restore@v4
        with:
          path: .cache/graded
          key: graded-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: graded-
      - name: Allow the sandbox
        run: echo 0 >/proc/sys/kernel/apparmor_restrict_unprivileged_userns || true
      - name: Install ppc
        run: git config --global --add safe.directory "$PWD" && bash course/install-ppc
      - name: Fetch the times of passing revisions
        env:
          GITHUB_TOKEN: ${{ github.token }}
        run: mkdir -p "$PPC_PRIVATE_DIR" && bash course/fetch-times
      - name: Grade
        timeout-minutes: 330
        env:
          PPC_SECRET_SEED: ${{ secrets.PPC_SECRET_SEED }}
        run: ppc grade
      - uses: actions/cache/save@v4
        if: ${{ always() }}
        with:
          path: .cache/graded
          key: graded-${{ github.run_id }}-${{ github.run_attempt }}
      # A task on which the grader failed shows as pending, and keeps nobody else off the site.
      - name: Write the scoreboard
        if: ${{ !cancelled() }}
        env:
          PPC_PSEUDONYM_KEY: ${{ secrets.PPC_PSEUDONYM_KEY }}
        run: ppc scoreboard --public -o .cache/site
      - uses: actions/upload-pages-artifact@v4
        if: ${{ !cancelled() }}
        with:
          path: .cache/site

  publish:
    needs: grade
    if: ${{ !cancelled() && needs.grade.result != 'skipped' }}
    permissions:
      pages: write
      id-token: write
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
