# covscope on GitLab CI. Replace COVSCOPE_URL with the address of your copy of covscope's
# .tar.gz.
variables:
  COVSCOPE_URL: https://example.invalid/YOUR-ORG/covscope.tar.gz
  RESULTS: results
  BASELINE: .covscope/baseline.json
  GIT_DEPTH: 0

workflow:
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event" || $CI_PIPELINE_SOURCE == "schedule"
    - if: $CI_COMMIT_TAG || $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH

stages: [test, audit]

test:
  stage: test
  image: mcr.microsoft.com/dotnet/sdk:8.0
  script:
    - |
      dotnet test --collect "XPlat Code Coverage" --logger trx --results-directory results
  artifacts:
    when: always
    paths: [results/]

.covscope:
  stage: audit
  image: buildpack-deps:bookworm-scm
  # Always, because a test job that failed or never started is the case to catch.
  when: always
  before_script:
    - curl -fsSL "$COVSCOPE_URL" | tar -xz --strip-components=1 -C /usr/local
  variables:
    BASELINE_POLICY: pull
  rules:
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
      when: always
      variables:
        BASELINE_POLICY: push
    - when: always
  cache:
    key: $CI_JOB_NAME
    paths: [.covscope/]
    policy: $BASELINE_POLICY
    # Lets merge requests read what the protected default branch saved.
    unprotect: true

coverage-scope:
  extends: .covscope
  script:
    - |
      if [ -z "$CI_MERGE_REQUEST_IID" ]; then
        set -- release --output lcov=.covscope/main.info
      elif [ -f .covscope/main.info ]; then
        set -- check --baseline .covscope/main.info
      else
        set -- check
      fi
      covscope "$@" --output gitlab=covscope.json --output html=covscope.html
  artifacts:
    when: always
    paths: [covscope.html]
    reports:
      codequality: covscope.json

# The audit of the tests reads the runner's result files.
test-set:
  extends: .covscope
  script:
    - |
      if [ -z "$CI_MERGE_REQUEST_IID" ]; then
        covscope tests "$RESULTS" --save "$BASELINE"
      elif [ -f "$BASELINE" ]; then
        covscope tests "$RESULTS" --baseline "$BASELINE"
      else
        echo "WARNING: No test baseline from main yet, so this run cannot notice tests that vanished."
        covscope tests "$RESULTS"
      fi
