// The part of process.hpp that is the same on every system.
#include "io/process.hpp"

#include <cstdlib>

namespace covscope::io {

Error process_error(const std::string& program, const std::string& why) {
    return {Error::Kind::usage, "cannot run " + program + ": " + why, "check that " + program + " is on PATH"};
}

Strings child_environment(const Invocation& invocation, char** own) {
    Strings variables;
    for (char** entry = own; invocation.inherit_environment && *entry != nullptr; ++entry) {
        variables.emplace_back(*entry);
    }
    for (const std::string& setting : invocation.environment) {
        const std::string prefix = setting.substr(0, setting.find('=')) + "=";
        std::erase_if(variables, [&](const std::string& variable) { return variable.starts_with(prefix); });
        if (contains(setting, "=")) {
            variables.push_back(setting);
        }
    }
    return variables;
}

std::string Conversation::receive_line() {
    while (!contains(received_, "\n")) {
        receive_more();
    }
    std::string line = receive(received_.find('\n') + 1);
    line.pop_back();
    return line;
}

std::string Conversation::receive(std::size_t size) {
    while (received_.size() < size) {
        receive_more();
    }
    std::string answer = received_.substr(0, size);
    received_.erase(0, size);
    return answer;
}

std::optional<std::string> environment_variable(const std::string& name) {
    const char* value = std::getenv(name.c_str());
    return value != nullptr && *value != '\0' ? std::optional<std::string>(value) : std::nullopt;
}

std::string windows_command_line(const Strings& arguments) {
    Strings words;
    for (const std::string& argument : arguments) {
        std::string word = "\"";
        std::size_t backslashes = 0;
        for (const char c : argument) {
            // Backslashes are special only before a quote. So at a quote, double the backslashes before it, and add one
            // more to escape the quote itself.
            word.append(c == '"' ? backslashes + 1 : 0, '\\') += c;
            backslashes = c == '\\' ? backslashes + 1 : 0;
        }
        words.push_back(word.append(backslashes, '\\') + '"');
    }
    return join(words, " ");
}

}  // namespace covscope::io
