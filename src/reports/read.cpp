#include "reports/read.hpp"

#include <array>
#include <utility>

#include "base/paths.hpp"
#include "io/files.hpp"
#include "reports/formats.hpp"
#include "reports/parts.hpp"

namespace covscope::reports {
namespace {

constexpr std::array report_formats{cobertura_format, lcov_format,   opencover_format,     jacoco_format,
                                    go_cover_format,  clover_format, microsoft_xml_format, simplecov_format};

class OutlineHandler : public io::XmlHandler {
public:
    explicit OutlineHandler(Head& head) : head_(head) {}

    Then start(std::string_view name, const io::XmlAttributes& /*attributes*/) override {
        (head_.root.empty() ? head_.root : head_.first_child) = name;
        return head_.first_child.empty() ? Then::go_on : Then::stop;
    }
    void end(std::string_view /*name*/, std::string_view /*text*/) override {}

private:
    Head& head_;
};

/// Fills in the head's element names. Returns the Error if the XML is malformed before they are found.
std::optional<Error> read_outline(const io::Stream& stream, Head& head) {
    try {
        OutlineHandler handler(head);
        io::stream_xml({stream.path, stream.first, [] { return std::string_view(); }}, handler);
    } catch (const Error& error) {
        return error;
    }
    return std::nullopt;
}

/// Detects the stream's format from its first block, and calls `read_known` with that format to read the stream.
Reading recognise(const io::Stream& stream, const std::function<Report(const ReportFormat&)>& read_known) {
    Head head{.text = std::string(trim(io::decoded(stream.path, std::string(stream.first), io::Extent::start))),
              .extension = extension_of(stream.path)};
    const std::optional<Error> damage = head.text.starts_with('<') ? read_outline(stream, head) : std::nullopt;
    for (const auto describe : report_formats) {
        if (const ReportFormat format = describe(); format.recognises(head)) {
            return read_known(format);
        }
    }
    if (head.text.empty() && stream.next().empty()) {
        return Report{.path = stream.path, .format = std::string(empty_format)};
    }
    if (damage && head.root == "coverage") {
        throw Error(*damage);
    }
    return decline(stream.path, head, damage);
}

}  // namespace

Report read_as(const ReportFormat& format, const io::Stream& stream) {
    ReportBuilder builder;
    builder.report() = {.path = stream.path, .format = std::string(format.name)};
    format.read(stream, builder);
    return std::move(builder.report());
}

Reading read(const io::Stream& stream) {
    return recognise(stream, [&](const ReportFormat& format) { return read_as(format, stream); });
}

Reading read_file(const std::string& path, const Effort& effort) {
    io::FileReader file(path);
    const auto next_block = [&] {
        const std::string_view block = file.next();
        return effort.keep_reading(block.size()) ? block : std::string_view();
    };
    const io::Stream stream{path, next_block(), next_block};
    return recognise(stream, [&](const ReportFormat& format) {
        std::optional<Report> in_parts = read_in_parts(path, stream.first, format, effort);
        Report report = in_parts ? std::move(*in_parts) : read_as(format, stream);
        report.written = io::modified_at(path);
        return report;
    });
}

}  // namespace covscope::reports
