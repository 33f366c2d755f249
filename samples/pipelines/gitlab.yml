  # Put this at the end of the job that runs the tests. If that job has `artifacts`, add these paths to them.
  artifacts:
    when: always
    untracked: true

# Set the CI/CD variable COVSCOPE_URL to the address of covscope's .tar.gz.
covscope:
  stage: .post
  image: buildpack-deps:bookworm-scm
  variables: {GIT_DEPTH: 0, COVSCOPE_CACHE: pull}
  rules:
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
      variables: {COVSCOPE_CACHE: pull-push}
      when: always
    - when: always
  cache: {key: covscope, paths: [.covscope/], policy: $COVSCOPE_CACHE, when: always, unprotect: true}
  before_script:
    - tools=$(mktemp -d)
    - curl -fsSL "${COVSCOPE_URL:?}" | tar -xz --strip-components=1 -C "$tools"
  script:
    - $tools/bin/covscope ci --output gitlab=covscope.json --output cobertura=covscope.xml --output html=covscope.html
  coverage: '/tests run \d+ of \d+ lines? \((\d+(?:\.\d+)?)%\)/'
  artifacts:
    when: always
    expose_as: covscope
    paths: [covscope.html]
    reports:
      codequality: covscope.json
      coverage_report: {coverage_format: cobertura, path: covscope.xml}
