#include "core/formats/import/clpeak/clpeaklabels.h"
#include "core/formats/import/clpeak/clpeaktests.h"
#include "core/formats/import/failuresigns.h"
#include "core/formats/import/pastedtext.h"
#include "core/formats/import/readers.h"

namespace clgauge::importing {
namespace {

class ClpeakText
{
public:
    ClpeakText(const QString& text, Findings& findings)
        : m_scanner(clpeakLabels(), text)
        , m_findings(findings)
    {
    }

    void read()
    {
        while (m_scanner.advance())
            m_previousCounted = take(m_scanner.current());
        finishDevice();
    }

private:
    enum class Layout { Old, Banner, Indexed };

    const Label& next() const { return m_scanner.next(); }
    bool standsAlone(const Label& label) const { return label.startsLine || (label.sharesLine && m_previousCounted); }
    qsizetype nextRowIndex() const { return m_test && next().is(u"row") ? m_test->indexOf(next().text(u"row")) : -1; }

    // Returns whether the label was clpeak's, rather than prose.
    bool take(const Label& label)
    {
        if (label.is(u"row"))
            return m_test && takeRow(label, m_test->indexOf(label.text(u"row")));
        if (label.is(u"heading"))
            return takeHeading(label);
        if (label.is(u"latency"))
            return takeLatency(label);
        if (label.is(u"lacking"))
            return takeLacking(label);
        if (label.is(u"unknown"))
            return takeUnknownHeading(label);
        if (label.is(u"device"))
            return takeDevice(label);
        if (label.is(u"platform"))
            return takePlatform(label);
        if (label.is(u"banner") || label.is(u"backend"))
            return takeBackend(label);
        return takeProperty(label);
    }

    bool takeBackend(const Label& label)
    {
        if (!next().is(u"platform") && !next().is(u"device"))
            return false;
        finishDevice();
        m_backend = label.text(u"banner") + label.text(u"backend");
        m_layout = label.is(u"banner") ? Layout::Banner : Layout::Indexed;
        m_platform.clear();
        return true;
    }

    bool takePlatform(const Label& label)
    {
        if (!next().is(u"device") && !next().is(u"driver") && !(next().is(u"unit") && m_draft.isEmpty()))
            return false;
        finishDevice();
        m_platform = label.name();
        m_draft.device.platform = m_platform;
        m_draft.position = label.position();
        m_earlierDevices.clear();
        return true;
    }

    bool takeDevice(const Label& label)
    {
        const ClpeakTest* firstTest = next().is(u"unit") ? findClpeakTest(next().text(u"heading")) : nullptr;
        const bool startsTests =
            firstTest && (m_draft.device.name.isEmpty() || m_draft.has(firstTest->rows[0].metric.id));
        if (!next().is(u"driver") && !next().is(u"units") && !startsTests && !label.is(u"api"))
            return false;
        const bool followsPlatform =
            m_draft.device.name.isEmpty() && m_draft.isEmpty() && !m_draft.device.platform.isEmpty();
        if (!followsPlatform) {
            finishDevice();
            m_draft.position = label.position();
        }
        if (label.is(u"api"))
            m_backend = label.text(u"api");
        if (label.is(u"index"))
            m_layout = Layout::Indexed;
        m_draft.device.platform = m_platform;
        m_draft.device.name = label.name();
        m_draft.device.ordinal = m_earlierDevices[m_draft.device.name]++;
        m_headerText = label.gap;
        return true;
    }

    bool takeProperty(const Label& label)
    {
        if (label.is(u"driver") && !m_draft.isEmpty() && next().is(u"units"))
            finishDevice();
        if (!m_draft.isEmpty())
            return false;
        m_headerText = label.gap;
        if (label.is(u"units"))
            m_draft.device.computeUnits = leadingInteger(label.gap);
        else if (label.is(u"clock"))
            m_draft.device.clockMhz = leadingInteger(label.gap);
        else
            takeDriver(label);
        return true;
    }

    void takeDriver(const Label& label)
    {
        static const QRegularExpression withSystem(
            R"(\A(.*?) ?\((Linux(?: \w+)?|Win32|Win64|Windows|Macintosh|Android|FreeBSD|Unknown)\))");
        // The system's bracket also shows where a wrapped line ends.
        const QRegularExpressionMatch match = withSystem.match(cleanName(label.gap));
        m_draft.driver = match.hasMatch() ? match.captured(1) : label.name();
        m_draft.system = match.captured(2);
        // Only OpenCL devices up to 2.0.6 have it, so an old log may have followed a new one.
        if (match.hasMatch() && (m_layout == Layout::Indexed || m_backend != u"OpenCL")) {
            m_layout = Layout::Old;
            m_backend = QStringLiteral("OpenCL");
        }
    }

    bool takeHeading(const Label& label)
    {
        static const QRegularExpression figureWithUnit(R"(\A[\d.]+ (?:[KMGT](?:FLOPS|I?OPS|B/s|BPS)|[nuµm]s)\b)");
        const ClpeakTest* test = findClpeakTest(label.text(u"heading"));
        const bool hasRows = test && next().is(u"row") && test->indexOf(next().text(u"row")) >= 0;
        if (!label.is(u"unit")) {
            if (hasRows && figureWithUnit.match(cleanName(next().tail())).hasMatch()) {
                m_findings.skip(laterClpeakFormat(Findings::tr("text with a unit on each row")));
                m_draft = clpeakDraft(label.position());
            }
            if (hasRows && label.startsLine)
                m_test = nullptr;
            return false;
        }
        if (!test || (!hasRows && !standsAlone(label) && !m_rowsAreDecorated))
            return false;
        openTest(*test, label.text(u"unit"));
        if (!hasRows) {
            if (const auto failure = findFailure(label.gap))
                test->failAll(m_draft, *failure);
        }
        return true;
    }

    bool takeUnknownHeading(const Label& label)
    {
        if (!label.tail().isEmpty() || m_backend != u"OpenCL" || m_draft.device.name.isEmpty())
            return false;
        if (next().is(u"row"))
            m_findings.skip(Findings::tr("Left out a clpeak test that clgauge does not know."));
        m_test = nullptr;
        return true;
    }

    bool takeLacking(const Label& label)
    {
        if (!standsAlone(label) && m_draft.isEmpty())
            return false;
        const Reading reading = readingWithStatus(Status::Unsupported, label.match.capturedView());
        if (m_test && m_lastRow < 0 && m_test->id == u"mixed_precision_compute")
            m_test->failAll(m_draft, reading);
        if (standsAlone(label) || label.tail().isEmpty())
            findClpeakTest(label.text(u"lacking") + QLatin1String("_precision_compute"))->failAll(m_draft, reading);
        return true;
    }

    bool takeLatency(const Label& label)
    {
        if (!standsAlone(label) && !m_rowsAreDecorated)
            return false;
        openTest(*findClpeakTest(u"kernel_launch_latency"), QStringLiteral("us"));
        const bool counted = takeRow(label, 0);
        m_test = nullptr;
        return counted;
    }

    void openTest(const ClpeakTest& test, const QString& unit)
    {
        m_test = &test;
        m_unit = unit;
        m_lastRow = -1;
    }

    bool takeRow(const Label& label, qsizetype index)
    {
        if (index < 0 || (m_lastRow >= 0 && m_draft.has(m_test->rows[index].metric.id)))
            return false;
        const auto figure = figureOf(label);
        const bool isClean = standsAlone(label) && (!figure || label.sharesLine || !continuesAsProse(figure->rest));
        // A row with words around it counts only as one of a series.
        const bool isInSeries =
            figure && (nextRowIndex() == index + 1 || (m_rowsAreDecorated && index == m_lastRow + 1));
        const double scale = clpeakScale(m_unit, m_test->rows[index].metric);
        if ((!isClean && !isInSeries) || scale == 0) {
            if (label.startsLine && m_backend == u"OpenCL")
                m_findings.skipRow(label.match.captured() + u' ' + cleanName(label.tail()));
            return false;
        }
        const ClpeakRow& row = m_test->rows[index];
        if (m_draft.has(row.metric.id)) {
            if (!figure)
                return false;
            startHeadlessOutput(label);
        }
        const bool isCut = figure && isCutOff(label, *figure);
        if (figure && !isCut)
            m_draft.add(row.metric, m_layout == Layout::Indexed ? withZeroAsZeroCopy(row, *figure) : *figure, scale);
        else
            m_draft.add(row.metric, failureInPlaceOfValue(label, isCut));
        m_lastRow = index;
        m_rowsAreDecorated = !isClean;
        return true;
    }

    // A test that comes again is of another output, pasted without its header: the driver may be another.
    void startHeadlessOutput(const Label& label)
    {
        const Device device = m_draft.device;
        const ClpeakTest* test = m_test;
        finishDevice();
        m_test = test;
        m_draft.device = device;
        m_draft.position = label.position();
    }

    void finishDevice()
    {
        if (m_draft.isEmpty() && !m_draft.device.name.isEmpty()) {
            if (const auto failure = findFailure(m_headerText); failure && isFailure(failure->status))
                failClpeakDevice(m_draft, *failure);
        }
        if (m_layout == Layout::Old)
            m_draft.tool.version = guessClpeak1Version(m_draft);
        else
            m_draft.tool.version = m_layout == Layout::Banner ? "2.0.0 to 2.0.6" : "2.0.7 to 2.1.2";
        if (m_backend == u"OpenCL")
            m_findings.add(m_draft);
        else if (!m_draft.device.name.isEmpty())
            m_findings.skipBackend(m_backend);
        m_draft = clpeakDraft(m_scanner.current().position());
        m_test = nullptr;
        m_rowsAreDecorated = false;
    }

    LabelScanner m_scanner;
    Findings& m_findings;
    bool m_previousCounted = false;

    Layout m_layout = Layout::Old;
    QString m_backend = QStringLiteral("OpenCL");
    QString m_platform;
    QHash<QString, int> m_earlierDevices;

    Draft m_draft = clpeakDraft(0);
    QStringView m_headerText; // What follows the header's last line.
    const ClpeakTest* m_test = nullptr;
    QString m_unit;
    qsizetype m_lastRow = -1;
    bool m_rowsAreDecorated = false;
};

} // namespace

void readClpeakText(const QString& text, Findings& findings)
{
    ClpeakText(text, findings).read();
}

} // namespace clgauge::importing
