# covscope on GitLab CI. Replace COVSCOPE_URL with the address of your copy of covscope's
# .tar.gz, and the test job and the results pattern with your own.
variables:
  COVSCOPE_URL: https://example.invalid/YOUR-ORG/covscope.tar.gz
  RESULTS: results/**/*.trx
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
    - dotnet test --collect "XPlat Code Coverage" --logger trx --results-directory results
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
    # This job's checkout is newer than the reports, which would make them look out of date.
    - if [ -d results ]; then find results -type f -exec touch {} +; fi

coverage-scope:
  extends: .covscope
  script:
    - |
      if [ -n "$CI_MERGE_REQUEST_IID" ]; then command=check; else command=release; fi
      covscope "$command" --output gitlab=covscope.json --output html=covscope.html
  artifacts:
    when: always
    paths: [covscope.html]
    reports:
      codequality: covscope.json

test-set:
  extends: .covscope
  variables:
    BASELINE_POLICY: pull
  rules:
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
      when: always
      variables:
        BASELINE_POLICY: push
    - when: always
  cache:
    key: covscope-baseline
    paths: [$BASELINE]
    policy: $BASELINE_POLICY
    # Lets merge requests read what the protected default branch saved.
    unprotect: true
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
