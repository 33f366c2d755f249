# Put this after the step that runs the tests, with the owner of your copy of covscope for YOUR-ORG.
# To comment on pull requests, the job needs `permissions: {contents: read, pull-requests: write}`.
- uses: YOUR-ORG/covscope/.github/actions/covscope@main
  if: ${{ !cancelled() }}
