#include "core/formats/import/clpeak/clpeakheader.h"
#include "core/formats/import/clpeak/clpeaklabels.h"
#include "core/formats/import/metrics.h"
#include "core/formats/import/readers.h"
#include "core/formats/import/signs.h"
#include "core/model/notes/phrase.h"

namespace clgauge::importing {
namespace {

class ClpeakText : public ClpeakHeader
{
public:
    explicit ClpeakText(Findings& allFindings)
        : ClpeakHeader(allFindings)
    {
    }

private:
    bool take(const Label& label) override
    {
        takeDiffMarksBefore(label);
        bool isTaken = false;
        if (label.is(u"row"))
            isTaken = takeRow(label);
        else if (label.is(u"heading"))
            isTaken = takeHeading(label);
        else if (label.is(u"latency"))
            isTaken = takeLatency(label);
        else if (label.is(u"lacking"))
            isTaken = takeLacking(label);
        else if (label.is(u"unknown") ? label.tail().isEmpty() || next().is(u"row") : (isTaken = takeHeader(label)))
            m_test = nullptr;
        if (!api())
            findings.use(untilBreak(label.gap));
        return isTaken;
    }

    bool takeHeading(const Label& label)
    {
        const ClpeakTest* test = findClpeakTest(label.text(u"heading"));
        // Words after it, as in "Integer compute (32-bit IMAD)", make it another test.
        const bool isKnown =
            label.is(u"unit") || std::ranges::none_of(label.tail(), [](QChar c) { return c.isLetter(); });
        const bool hasRows = next().is(u"row") && test->indexOf(next().text(u"row")) >= 0;
        const bool isTitle = next().is(u"heading") && next().text(u"heading") == label.text(u"heading");
        const bool mayHaveFailed =
            !isTitle && (standsAlone(label) || rowsAreDecorated()) && (label.is(u"unit") || findFailure(label.gap));
        if (!isKnown || (!hasRows && !mayHaveFailed)) {
            if (standsAlone(label) || next().is(u"row"))
                m_test = nullptr;
            return false;
        }
        const QString unit = label.text(u"unit");
        openTest(*test, unit, label.is(u"vulkan") || test->id.startsWith(u"coopmat"));
        if (layout == Layout::Old && (unit == u"GOPS" || test->id == u"kernel_launch_latency"))
            layout = Layout::Second;
        if (const auto failure = hasRows ? std::nullopt : takeFailure(label.gap))
            test->failAll(draft, *failure);
        return true;
    }

    bool takeLacking(const Label& label)
    {
        if (!standsAlone(label) && (draft.isEmpty() || !label.tail().isEmpty()))
            return false;
        const ClpeakTest& test = *findClpeakTest(label.text(u"lacking") + QLatin1String("_precision_compute"));
        const Reading reading = readingWithStatus(Status::Unsupported, label.words);
        const bool isUnderHeading = m_test && m_lastRow < 0 && m_test->id.endsWith(u"precision_compute");
        if (!isUnderHeading)
            openTest(test, {});
        else if (m_test->id == u"mixed_precision_compute")
            m_test->failAll(draft, reading);
        test.failAll(draft, reading);
        m_test = nullptr;
        return true;
    }

    bool takeLatency(const Label& label)
    {
        const auto figure = figureOf(label);
        if (!isRow(label, figure, false, true))
            return leaveOut(label);
        openTest(clpeakTests().last(), QStringLiteral("us"));
        const bool isTaken = addRow(label, 0, figure);
        m_test = nullptr;
        return isTaken;
    }

    // Where a digest goes on to another back end.
    QString otherBackend() const
    {
        const bool isInHeader = draft.isEmpty() && !draft.driver.version.isEmpty();
        const QString named = isInHeader ? QString() : backendNamedIn(passedText(), layout != Layout::Old);
        return api() && apiOfBackend(named) == api() ? QString() : named;
    }

    void openTest(const ClpeakTest& test, const QString& unit, bool isVulkans = false)
    {
        const QString backend = isVulkans ? QStringLiteral("Vulkan") : otherBackend();
        QStringList ids;
        for (const ClpeakRow& row : test.rows)
            ids << row.metricId;
        // Nothing follows the latency, and 1.x began with the bandwidth.
        if (draft.has("latency.dispatch") && !draft.has(ids.first()) && draft.device.name.isEmpty())
            beginDraft();
        const bool isFirst = layout == Layout::Old && test.id == u"global_memory_bandwidth";
        if (!backend.isEmpty())
            setOwner(backend);
        beginResult(isFirst ? 0 : static_cast<int>(&test - clpeakTests().data()) + 1, ids);
        draft.driver.api = api().value_or(Api::OpenCl);
        m_test = &test;
        m_unit = unit;
        m_lastRow = -1;
    }

    // Many tests have a "float4", so a row is of the last heading only while nothing can be missing between them.
    bool continuesTest(qsizetype index) const
    {
        static const QRegularExpression elision(
            R"((?<!\w)(?:\.{3}|…)|(?i:\bsnip\b)|```[^`]*+```|\d.{0,80}\n\| *+\pL.*\n)");
        return index > m_lastRow && !followsBreak(m_lastRow < 0) && !passedText().contains(elision)
               && otherBackend().isEmpty();
    }

    bool takeRow(const Label& label)
    {
        const QString name = label.text(u"row");
        const auto figure = figureOf(label);
        const ClpeakTest* test = m_test && m_test->indexOf(name) >= 0 ? m_test : testOfRow(name);
        const qsizetype index = test ? test->indexOf(name) : -1;
        const bool startsSeries = test && next().is(u"row") && test->indexOf(next().text(u"row")) == index + 1;
        if (!isRow(label, figure, startsSeries, test == m_test && index == m_lastRow + 1))
            return leaveOut(label);
        if (!test || test != m_test || !continuesTest(index)) {
            // The heading is lost, but the row may tell its test. Only a transfer's label is enough to tell the tool
            // too.
            m_test = nullptr;
            test = testOfRow(name);
            const bool isInLog = !draft.isEmpty() || !draft.device.name.isEmpty();
            if (!test || !figure || (!isInLog && test->id != u"transfer_bandwidth"))
                return leaveOut(label);
            const TestInfo metric = metricInfo(test->rows[test->indexOf(name)].metricId);
            const bool hasUnit = !figure->unit.isEmpty() || hasUnitsOnRows;
            openTest(*test, hasUnit ? QString() : test->id.startsWith(u"coopmat") ? "TFLOPS" : metric.unit.symbol);
        }
        return addRow(label, m_test->indexOf(name), figure);
    }

    bool addRow(const Label& label, qsizetype index, const std::optional<Figure>& figure)
    {
        static const QRegularExpression loneCell(
            QStringLiteral(R"(\A *+\|? *+(?:%1 *+\|? *+)?(?:\n|\z))").arg(unitPattern));
        const ClpeakRow& row = m_test->rows[index];
        m_lastRow = index;
        if (!figure)
            return addFailure(label, row);
        if (figure->rest.startsWith(u" (uS)")
            || (figure->unit == u"GBPS" && (draft.driver.version.isEmpty() || figure->hasDecimals(3))))
            setOwner(zePeak);
        if (label.words.endsWith(u'|') && !figure->rest.contains(loneCell))
            return leaveOut(label);
        // Up to 2.1.2 a figure always has two decimals, and after that always a unit.
        const bool isWhole = figure->hasDecimals(2) || (label.words.endsWith(u'|') && figure->rest.contains(u'|'));
        if (figure->unit.isEmpty() && (m_unit.isEmpty() || !isWhole)) {
            if (!m_unit.isEmpty() || hasUnitsOnRows)
                draft.add(row.metricId, {.status = Status::Cancelled, .note = Phrase::FigureCutOff});
            return leaveOut(label);
        }
        const Figure value = layout == Layout::Indexed ? withZeroAsZeroCopy(row, *figure) : *figure;
        if (!draft.add(row.metricId, value, figure->unit.isEmpty() ? m_unit : figure->unit))
            return leaveOut(label);
        hasUnitsOnRows = hasUnitsOnRows || m_unit.isEmpty();
        return true;
    }

    // The label is printed before the test runs, so whatever a crash prints lands in the figure's place.
    bool addFailure(const Label& label, const ClpeakRow& row)
    {
        static const QRegularExpression someFigure(R"(\d\.\d\d\b(?!\.))");
        const QStringView tail = label.tail();
        if (const auto failure = takeFailure(label.gap))
            draft.add(row.metricId, *failure);
        else if (label.words.endsWith(u'|') || tail.left(200).toString().contains(someFigure))
            return leaveOut(label);
        else if (std::ranges::none_of(tail, [](QChar c) { return c.isLetter(); }) || tail.startsWith(u"[/"))
            draft.add(row.metricId, {.status = Status::Cancelled, .note = Phrase::FigureCutOff});
        else
            draft.add(row.metricId, readingWithStatus(Status::Crashed, tail));
        return true;
    }

    // What is left out by name needs no mention row by row.
    bool leaveOut(const Label& label) { return decline(label, api().has_value()); }

    const ClpeakTest* m_test = nullptr;
    QString m_unit; // Of the heading.
    qsizetype m_lastRow = -1;
};

} // namespace

void readClpeakText(Findings& findings)
{
    ClpeakText(findings).read();
}

} // namespace clgauge::importing
