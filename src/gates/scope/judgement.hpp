#pragma once

#include <optional>
#include <string>

#include "gates/scope/functions.hpp"
#include "gates/scope/ownership.hpp"

namespace covscope::gates {

/// What becomes of one file when it changes.
struct Judgement {
    Status status = Status::not_source;
    std::string reason;
    std::optional<Finding> finding;
    /// The components that do not measure it. A waiver of the first covers the finding.
    Owners blamed;
    /// The one that covers the finding.
    const Waiver* waiver = nullptr;
    /// For a file that current reports hold and that is ours to test: its code, and what is wrong with its functions.
    std::optional<MeasuredCode> code;
    Findings on_functions;
};

/// A judgement with a finding, which names the first of the owners.
Judgement flagged(Status status, std::string reason, Rule rule, std::string message, const Cause& cause,
                  const Owners& owners);

/// Where reports hold the file: under its own path, else under that of a symbolic link to it or from it.
const Mentions& mentions_of(const Scope& scope, const std::string& path);

Judgement in_a_report();
Judgement without_code();
/// `reason` reads on after "it is".
Judgement uncertain(const std::string& path, const std::string& reason, const Owners& owners);
/// For a file that a claim exempts. One that may hold code gets `weak-exemption` if the claim is a guess.
Judgement exempt(const Scope& scope, const std::string& path, const Claim& claim);
/// How to state the role of a component that only a guess exempts.
Cause guessed_role(const Component& component);

/// `ambiguous-path`, if a report's path fits this file and others.
std::optional<Judgement> ambiguous(const Evidence& evidence, const std::string& path, const Owners& owners);

}  // namespace covscope::gates
