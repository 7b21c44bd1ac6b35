#include "core/formats/import/clpeak/clpeaklabels.h"

#include "core/formats/import/clpeak/clpeaktests.h"
#include "core/formats/import/failuresigns.h"
#include "core/formats/import/limits.h"
#include "core/model/phrase.h"

#include <cmath>

namespace clgauge::importing {
namespace {

QRegularExpression makeClpeakLabels()
{
    QStringList headings;
    QStringList rows;
    for (const ClpeakTest& test : clpeakTests()) {
        headings << wordsPattern(test.heading);
        for (const ClpeakRow& row : test.rows)
            rows << row.id << wordsPattern(row.label);
    }
    headings << wordsPattern("half-precision compute");
    rows.removeDuplicates();
    rows.removeAll(QString());
    const QString units = "GBPS|[GT]FLOPS|GIOPS|[GT]OPS|US|us";
    const QStringList labels{
        R"(===\s*+(?<banner>\w{1,20})\s++backend\s*+===)",
        R"(Backend:\s*+(?<backend>\w{1,20}))",
        R"((?<platform>Platform)(?:\s++\d++)?\s*+:)",
        R"((?:(?m:^) *+(?<api>Vulkan|CUDA|Metal|ROCm|oneAPI) )?(?<device>Device)(?<index>\s++\d++)?\s*+:)",
        R"((?<driver>Driver\s++version)\s*+:)",
        R"((?<units>Compute\s++units)\s*+:)",
        R"((?<clock>Clock\s++frequency)\s*+:)",
        R"(No\s++(?<lacking>half|double)\s++precision\s++support!\s++Skipped)",
        R"((?<latency>Kernel\s++launch\s++latency)\s*+:)",
        QStringLiteral(R"((?<heading>%1)(?:\s*+\((?<unit>%2)\))?)").arg(headings.join(u'|'), units),
        QStringLiteral(R"((?<unknown>\((?:%1)\)))").arg(units),
        QStringLiteral(R"((?<![A-Za-z_])(?<row>%1)\s*+:)").arg(rows.join(u'|')),
    };
    return QRegularExpression(labels.join(u'|'));
}

} // namespace

const QRegularExpression& clpeakLabels()
{
    static const QRegularExpression pattern = makeClpeakLabels();
    return pattern;
}

// The driver's chatter may land between a label and its figure, which then has a line of its own.
std::optional<Figure> figureOf(const Label& label)
{
    static const QRegularExpression unit(R"(\A ?(?:us|µs|GBPS|GB/s|GFLOPS|GI?OPS)\b)");
    const auto read = [](QStringView line) {
        auto figure = Figure::at(line);
        if (figure)
            figure->rest.remove(unit);
        return figure;
    };
    auto first = read(label.tail().isEmpty() && label.sharesLine ? label.gap : label.tail());
    if (first && (first->printed.contains(u'.') || !continuesAsProse(first->rest)))
        return first;
    for (const QStringView line : label.gap.left(maxLogLength).tokenize(u'\n', Qt::SkipEmptyParts)) {
        if (auto figure = read(line); figure && figure->rest.isEmpty() && figure->printed.contains(u'.'))
            return figure;
    }
    return first;
}

bool isCutOff(const Label& label, const Figure& figure)
{
    return label.endsText && label.tail() == figure.printed && std::isfinite(figure.value)
           && !QStringView(figure.printed).right(3).startsWith(u'.');
}

Reading failureInPlaceOfValue(const Label& label, bool isCut)
{
    if (const auto failure = findFailure(label.gap))
        return *failure;
    const QStringView tail = label.tail();
    if (isCut || std::ranges::none_of(tail, [](QChar character) { return character.isLetter(); })
        || tail.startsWith(u"[/"))
        return {.status = Status::Cancelled, .note = Phrase::FigureCutOff};
    return readingWithStatus(Status::Crashed, tail);
}

} // namespace clgauge::importing
