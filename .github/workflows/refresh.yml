# Proposes each month's prices as a pull request. docs/refresh.md lists the two settings that it needs.
name: Refresh prices

on:
  schedule:
    # The ONS publishes between the 14th and the 27th.
    - cron: "23 9 28 * *"
  workflow_dispatch:

permissions:
  contents: read

concurrency: refresh

defaults:
  run:
    # Naming the shell turns on pipefail, so that `tee` hides no failure.
    shell: bash

jobs:
  refresh:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      actions: write
      contents: write
      pull-requests: write
    env:
      BRANCH: refresh-prices
    steps:
      - uses: actions/checkout@v6
      - run: cargo build --locked --package xtask

      # Each of these may fail without holding back the rest, or the pull request.
      - id: refresh
        name: Download and import
        continue-on-error: true
        run: cargo xtask refresh 2>"$RUNNER_TEMP/errors.txt" | tee "$RUNNER_TEMP/refresh.txt"
        env:
          REFRESH_CONTACT: ${{ secrets.REFRESH_CONTACT }}
      - id: seasons
        name: Extend the schedules that would soon repeat
        continue-on-error: true
        run: cargo xtask season --due 2>&1 | tee "$RUNNER_TEMP/seasons.txt"
      - id: policy
        name: Record the release and run the policy tests
        continue-on-error: true
        run: |
          {
            RECORD_RELEASE=1 cargo test --quiet --no-default-features --test data_policy &&
              cargo test --quiet --no-default-features --lib higher
          } 2>&1 | tee "$RUNNER_TEMP/policy.txt"
      # A record is never taken back, so it must not hold data that has yet to be mended.
      - if: steps.policy.outcome == 'failure'
        run: git restore tests/fixtures/released

      - name: Write the report
        env:
          REFRESH: ${{ steps.refresh.outcome }}
          SEASONS: ${{ steps.seasons.outcome }}
          POLICY: ${{ steps.policy.outcome }}
        run: |
          cd "$RUNNER_TEMP"
          sed '/^==> /d' errors.txt >>refresh.txt
          # A pull request's text holds 65,536 characters.
          section() {
            printf '## %s\n\n~~~text\n' "$1"
            head -c "$3" "$2"
            if (($(wc -c <"$2") > $3)); then printf "\n(The workflow's log has the rest.)"; fi
            printf '\n~~~\n\n'
          }
          {
            section "Prices: $REFRESH" refresh.txt 45000
            section "Seasons: $SEASONS" seasons.txt 5000
            section "Policy: $POLICY" policy.txt 12000
          } | tee report.md >>"$GITHUB_STEP_SUMMARY"

      - name: Open the pull request, or update the open one
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          git add assets/catalogue assets/world tests/fixtures/released
          if git diff --cached --quiet; then
            echo "Nothing has changed, so the report is only in this run's summary."
            exit
          fi
          title="Refresh the prices, $(date -u +%Y-%m)"
          git config user.name "github-actions[bot]"
          git config user.email "41898282+github-actions[bot]@users.noreply.github.com"
          git commit --message "$title"
          git push --force origin "HEAD:refs/heads/$BRANCH"
          text=(--title "$title" --body-file "$RUNNER_TEMP/report.md")
          open=$(gh pr list --head "$BRANCH" --json number,isCrossRepository \
            --jq 'map(select(.isCrossRepository | not))[0].number // empty')
          if [[ -n $open ]]; then
            gh pr edit "$open" "${text[@]}"
          else
            gh pr create --head "$BRANCH" --base "$GITHUB_REF_NAME" "${text[@]}"
          fi
          # What a workflow pushes does not start the tests by itself.
          gh workflow run pages.yml --ref "$BRANCH"

      - name: Fail if a step did
        if: contains(steps.*.outcome, 'failure')
        run: exit 1
