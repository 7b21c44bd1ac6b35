#include "core/formats/import/clpeak/clpeaklabels.h"

#include "core/formats/import/limits.h"
#include "core/formats/import/signs.h"

namespace clgauge::importing {
namespace {

constexpr auto backendNames = "OpenCL|Vulkan|CUDA|Metal|ROCm|oneAPI|CPU";

// mixbench prints clpeak's header, and ze_peak its tests.
constexpr std::array owners{
    std::pair{"Vulkan", R"(API\s++version\s*+:)"},
    std::pair{"CUDA", R"(\bToolkit {2,}+:)"},
    std::pair{"ROCm", R"(\bHIP {2,}+:)"},
    std::pair{"Metal", R"(Apple family\s*+:)"},
    std::pair{"oneAPI", R"(\bSG {2,}+:)"},
    std::pair{"CPU", R"(\bISA {2,}+:)"},
    std::pair{mixbench, R"(mixbench\S{0,20}+ \((?:v|alter)|Device specifications -|Address bits:|Experiment ID,)"},
    std::pair{zePeak, R"(\* name :|isSubdevice :|Precision Compute \(G)"},
};

QString anyOf(QStringList texts)
{
    texts.removeDuplicates();
    std::ranges::stable_sort(texts, std::greater(), &QString::size);
    std::ranges::transform(texts, texts.begin(), wordsPattern);
    return texts.join(u'|');
}

QRegularExpression makeClpeakLabels()
{
    QStringList headings{"half-precision compute"};
    QStringList rows;
    for (const ClpeakTest& test : clpeakTests()) {
        headings << test.heading;
        for (const ClpeakRow& row : test.rows)
            rows << row.names;
    }
    QStringList signs;
    for (const auto& [owner, sign] : owners)
        signs << sign;
    const QString units = "GBPS|[GT]FLOPS|GIOPS|[GT]OPS|US|us";
    // Or a table's next cell. Names end in these words too: "Graphics Device".
    const QString colon = R"((?:\s*+:| *+\|(?= *+[^\s|])))";
    const QStringList labels{
        R"(===\s*+(?<banner>\w{1,20})\s++backend\s*+===)",
        R"(Backend:\s*+(?<backend>\w{1,20}))",
        QStringLiteral("(?<sign>%1)").arg(signs.join(u'|')),
        R"((?<platform>Platform)(?:\s++\d++)?)" + colon,
        QStringLiteral(R"((?:(?m:^) *+(?<api>%1) )?(?<device>Device)(?<index>\s++\d++)?)").arg(backendNames) + colon,
        R"((?:(?<driver>Driver\s++version)|(?<units>Compute\s++units)|(?<clock>Clock\s++frequency)|(?<memory>VRAM))\s*+[:|])",
        R"(No\s++(?<lacking>half|double)\s++precision\s++support!\s++Skipped)",
        R"((?<latency>Kernel\s++launch\s++latency)\s*+(?::|\|(?=\s*+-?\d)))",
        QStringLiteral(
            R"((?<heading>%1)(?<vulkan>\s++(?:int32|fp16xfp16\+fp16)\b)?(?:\s++\d++x\d++x\d++)?(?:\s*+\((?<unit>%2)\))?)")
            .arg(anyOf(headings), units),
        QStringLiteral(R"((?<unknown>\((?:%1)\)))").arg(units),
        QStringLiteral(R"((?<![A-Za-z_])(?<row>%1)(?:\s*+[:|]|\t(?=\d)))").arg(anyOf(rows)),
    };
    return QRegularExpression(labels.join(u'|'));
}

} // namespace

const QRegularExpression& clpeakLabels()
{
    static const QRegularExpression pattern = makeClpeakLabels();
    return pattern;
}

QString ownerOfSign(const Label& label)
{
    static const QRegularExpression each = [] {
        QStringList groups;
        for (const auto& [owner, sign] : owners)
            groups << QStringLiteral("(%1)").arg(sign);
        return QRegularExpression(groups.join(u'|'));
    }();
    return owners.at(each.match(label.words.toString()).lastCapturedIndex() - 1).first;
}

QString backendNamedIn(const QString& text, bool mayHaveBackends)
{
    // A short line that is not indented, and is no driver's complaint.
    static const QRegularExpression caption(R"(\n(?! {4})(?!.{0,80}(?i:warn|error|fail|skip))[^\n]{1,80}+(?=\n|\z))");
    // "With ROCm 6" names an OpenCL driver, and so may "with ROCm" where clpeak had no back ends.
    static const QRegularExpression name(QStringLiteral(R"(\b(%1)\b(?! v?\d)( (?i:back.?end))?)").arg(backendNames));
    static const QRegularExpression bare(R"(\A\W*+\w++(?: \(.*\)| results)?\W*+\z)");
    QString last;
    for (const QRegularExpressionMatch& line : caption.globalMatch(text)) {
        for (const QRegularExpressionMatch& match : name.globalMatch(line.captured())) {
            const bool isLoose = mayHaveBackends ? match.captured(1) != u"CPU"
                                                 : apiOfBackend(match.captured(1)) && line.captured().endsWith(u':');
            if (match.hasCaptured(2) || line.captured().contains(bare) || isLoose)
                last = match.captured(1);
        }
    }
    return last;
}

const ClpeakTest* testOfRow(QStringView row)
{
    const auto has = [&](const ClpeakTest& test) { return test.indexOf(row) >= 0; };
    const ClpeakTest* test =
        std::ranges::count_if(clpeakTests(), has) == 1 ? &*std::ranges::find_if(clpeakTests(), has) : nullptr;
    // Other back ends and other tools use these words too.
    return test && test->id != u"coopmat" && test->id != u"atomic_throughput" && row != u"latency" ? test : nullptr;
}

// The driver's chatter may land between a label and its figure, which then has a line of its own.
std::optional<Figure> figureOf(const Label& label)
{
    auto first = Figure::at(label.sharesLine ? label.gap : label.tail());
    if (first && (first->hasDecimals(1) || !first->continuesAsProse()))
        return first;
    for (const QStringView line : untilBreak(label.gap.left(maxLogLength)).tokenize(u'\n', Qt::SkipEmptyParts)) {
        if (auto figure = Figure::at(line); figure && figure->rest.isEmpty() && figure->hasDecimals(1))
            return figure;
    }
    return first;
}

} // namespace clgauge::importing
