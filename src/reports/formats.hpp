#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "covscope/base/error.hpp"
#include "io/stream.hpp"
#include "reports/builder.hpp"
#include "reports/read.hpp"

namespace covscope::reports {

/// The start of a file, from which its format is recognised.
struct Head {
    /// The decoded text, starting at the first character that is not white space.
    std::string text;
    std::string extension;
    /// For XML: the names of the root element and of its first child.
    std::string root;
    std::string first_child;
};

/// Says how to split a large XML report so that threads can read the parts in parallel. Each part is a valid report on
/// its own.
struct Cuts {
    /// The tag after which the modules start. Each part begins with a copy of the file's text up to and including this
    /// tag.
    std::string_view list_start;
    /// The end tag after which a cut may be made.
    std::string_view after;
    /// For formats that are cut inside a module: the tags to put at the start of the next part. That part does not know
    /// the module's name, so these tags open a placeholder module named `cut_name`.
    std::string_view reopening;
    /// The tags to append to a part so that it is well-formed XML. If the cut is inside a module, they also add a dummy
    /// file named `cut_name` to that module. When the parts are merged, the dummy file shows which module the next part
    /// continues.
    std::string_view closing;
};
inline constexpr std::string_view cut_name = "covscope:cut";

struct ReportFormat {
    std::string_view name;
    bool (*recognises)(const Head&);
    void (*read)(const io::Stream&, ReportBuilder&);
    Cuts cuts;
};

Report read_as(const ReportFormat& format, const io::Stream& stream);

ReportFormat clover_format();
ReportFormat cobertura_format();
ReportFormat go_cover_format();
ReportFormat jacoco_format();
ReportFormat lcov_format();
ReportFormat microsoft_xml_format();
ReportFormat opencover_format();
ReportFormat simplecov_format();

/// Reads the stream with an XmlHandler that is constructed from the builder.
template <typename Handler>
void read_xml_with(const io::Stream& stream, ReportBuilder& builder) {
    Handler handler(builder);
    io::stream_xml(stream, handler);
}

/// If the file is coverage data in a format that covscope does not read: an Error that names the format and says how to
/// get a readable report.
std::optional<Error> unread_format(const std::string& path, const Head& head);

/// For a file in no supported format, works out what kind of file it is and what error to show. `damage` is the XML
/// error in the start of the file, if any.
Declined decline(const std::string& path, const Head& head, const std::optional<Error>& damage);

}  // namespace covscope::reports
