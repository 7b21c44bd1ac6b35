#include "core/formats/import/llamabench/rows.h"
#include "core/formats/import/pastedtext.h"
#include "core/formats/import/readers.h"

#include <QRegularExpression>

namespace clgauge::importing {
namespace {

// From what it prints when it starts. It spreads a model over all of them.
void nameDevices(Draft& draft, Findings& findings, QStringView above)
{
    static const QRegularExpression startUp(
        R"(ggml_vulkan: (?<number>\d\d?) = (?<name>[^\n|]{1,200}?) \((?<driver>[^\n|()]{1,80})\) \| uma(?:[^\n]{0,400}?matrix cores: \w++|[^\n]{0,400}+))"
        R"(|Device (?<other>\d\d?): (?<otherName>[^\n,]{1,200}), (?:compute capability|gfx))"
        R"(|ggml_opencl: selected device: '(?<openCl>[^\n']{1,200})')");
    QStringList names;
    for (const QRegularExpressionMatch& match : startUp.globalMatch(above.toString())) {
        findings.use(above.sliced(match.capturedStart(), match.capturedLength()));
        if ((match.captured(u"number") + match.captured(u"other")).toInt() == 0) {
            names.clear();
            draft.device.platform =
                match.hasCaptured(u"driver") ? cleanName(match.captured(u"driver")) : draft.device.platform;
        }
        names << cleanName(match.captured(u"name") + match.captured(u"otherName") + match.captured(u"openCl"));
    }
    if (!names.isEmpty())
        draft.device.name = names.join(u" + ");
}

// The test, and whatever else tells it from the table's other rows.
QString titleOf(const LlamaRow& row, const QList<LlamaRow>& table)
{
    QStringList parts{row.test};
    for (const auto& [key, value] : row.settings.asKeyValueRange()) {
        const auto differs = [name = key, own = value](const LlamaRow& other) {
            return other.settings.value(name) != own;
        };
        if (std::ranges::any_of(table, differs))
            parts << key + u' ' + value;
    }
    if (std::ranges::count(table, row.model, &LlamaRow::model) < table.size())
        parts << row.model;
    return parts.join(u", ");
}

void addTable(Findings& findings, const QList<LlamaRow>& table, QStringView above, const QString& below)
{
    const LlamaRow& first = table.first();
    for (const LlamaRow& row : table)
        findings.use(QStringView(findings.text()).sliced(row.start, row.end - row.start));
    if (first.backend == u"CPU" || first.backend == u"BLAS")
        return findings.skip(Findings::tr("Left out results of llama-bench that ran on the CPU alone."));

    static const QRegularExpression build(R"(\A[|\s]*+build: \w++ \((\d++)\))");
    Draft draft;
    draft.position = first.start;
    draft.tool = {QStringLiteral("llama-bench"), first.build.isEmpty() ? build.match(below).captured(1) : first.build};
    draft.driver.api = first.backend.contains(u"Vulkan") ? Api::Vulkan : Api::OpenCl;
    draft.device.platform = draft.driver.api == Api::Vulkan ? QString() : first.backend;
    draft.device.name = first.devices;
    nameDevices(draft, findings, above);
    for (const LlamaRow& row : table) {
        const QString title = titleOf(row, table);
        draft.addFigure(title, title, {QStringLiteral("tokens/s")}, row.tokensPerSecond,
                        row.model + ", " + row.backend);
    }
    findings.add(draft);
}

} // namespace

void readLlamaBench(Findings& findings)
{
    static const QRegularExpression nextOutput(R"(ggml_\w++:|\bbuild: |\bt/s\b|build_commit"?[,;\t])");
    const QString& text = findings.text();
    const QList<LlamaRow> rows = llamaRowsIn(text);
    qsizetype taken = 0;
    QList<LlamaRow> table;
    for (qsizetype i = 0; i < rows.size(); ++i) {
        table << rows[i];
        const bool isLast = i + 1 == rows.size();
        const QString below =
            text.mid(rows[i].end, isLast ? -1 : std::max<qsizetype>(0, rows[i + 1].start - rows[i].end));
        const auto isRepeatedByNext = [&](const LlamaRow& row) {
            const LlamaRow& next = rows[i + 1];
            return std::tie(row.test, row.model, row.settings) == std::tie(next.test, next.model, next.settings)
                   || std::tie(row.build, row.devices, row.backend) != std::tie(next.build, next.devices, next.backend);
        };
        if (!isLast && !below.contains(nextOutput) && std::ranges::none_of(table, isRepeatedByNext))
            continue;
        addTable(findings, table, QStringView(text).mid(taken, table.first().start - taken), below);
        taken = rows[i].end;
        table.clear();
    }
}

} // namespace clgauge::importing
