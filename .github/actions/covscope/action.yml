name: covscope
description: >-
  Fails a change whose component has no coverage classes. Builds covscope once for each version of its sources,
  and leaves it on PATH for later steps. Needs a runner with Ubuntu 24.04, Debian 12 or later.

inputs:
  command:
    description: The covscope command, such as check, release, filters or tests.
    default: check
  arguments:
    description: Its arguments, one per line. No shell reads them, so they need no quotes.
    default: ''
  working-directory:
    description: The folder to run in.
    default: .

runs:
  using: composite
  steps:
    - id: sources
      shell: bash
      run: '"$GITHUB_ACTION_PATH/steps" key'

    - id: cache
      uses: actions/cache/restore@v4
      with:
        path: ${{ steps.sources.outputs.prefix }}
        key: ${{ steps.sources.outputs.key }}

    - if: steps.cache.outputs.cache-hit != 'true'
      shell: bash
      run: '"$GITHUB_ACTION_PATH/steps" build'

    # Saved before the audit, since actions/cache by itself saves only when the job passes.
    - if: steps.cache.outputs.cache-hit != 'true'
      uses: actions/cache/save@v4
      with:
        path: ${{ steps.sources.outputs.prefix }}
        key: ${{ steps.sources.outputs.key }}

    - shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        COVSCOPE_COMMAND: ${{ inputs.command }}
        COVSCOPE_ARGUMENTS: ${{ inputs.arguments }}
      run: '"$GITHUB_ACTION_PATH/steps" run'
