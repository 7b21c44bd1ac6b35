#include "core/formats/import/failuresigns.h"
#include "core/formats/import/labelscanner.h"
#include "core/formats/import/pastedtext.h"
#include "core/formats/import/readers.h"

#include "core/model/phrase.h"
namespace clgauge::importing {
namespace {

struct BlasRow {
    const char* label;
    const char* title;
};

// In the order in which they are printed.
constexpr std::array blasRows{
    BlasRow{"sCOPY", "SCOPY"},       BlasRow{"sAXPY", "SAXPY"},       BlasRow{"sDOT", "SDOT"},
    BlasRow{"sGEMV-N", "SGEMV N"},   BlasRow{"sGEMV-T", "SGEMV T"},   BlasRow{"sGEMM-NN", "SGEMM NN"},
    BlasRow{"sGEMM-NT", "SGEMM NT"}, BlasRow{"sGEMM-TN", "SGEMM TN"}, BlasRow{"sGEMM-TT", "SGEMM TT"},
    BlasRow{"dCOPY", "DCOPY"},       BlasRow{"dAXPY", "DAXPY"},       BlasRow{"dDOT", "DDOT"},
    BlasRow{"dGEMV-N", "DGEMV N"},   BlasRow{"dGEMV-T", "DGEMV T"},   BlasRow{"dGEMM-NN", "DGEMM NN"},
    BlasRow{"dGEMM-NT", "DGEMM NT"}, BlasRow{"dGEMM-TN", "DGEMM TN"}, BlasRow{"dGEMM-TT", "DGEMM TT"},
};
constexpr std::size_t rowsPerPrecision = blasRows.size() / 2;

Metric blasMetric(std::size_t index)
{
    const QString label = QLatin1String(blasRows.at(index).label);
    return {"blas." + label.toLower().replace(u'-', u'.'), blasRows.at(index).title,
            label.contains(u"GEMM") ? Unit::gflops() : Unit::gigabytesPerSecond()};
}

std::size_t blasIndex(const Label& label)
{
    const QString text = label.text(u"row");
    return std::ranges::find_if(blasRows, [&](const BlasRow& row) { return text == row.label; }) - blasRows.begin();
}

class ViennaClText
{
public:
    ViennaClText(const QString& text, Findings& findings)
        : m_scanner(labels(), text)
        , m_findings(findings)
    {
    }

    void read()
    {
        while (m_scanner.advance()) {
            const Label& label = m_scanner.current();
            if (label.is(u"row"))
                m_previousCounted = takeRow(label);
            else if (label.is(u"start"))
                m_previousCounted = takeStart(label);
            else
                m_previousCounted = takeProperty(label);
        }
        finishRun(0);
    }

private:
    static const QRegularExpression& labels()
    {
        static const QRegularExpression pattern(
            R"((?:(?<row>[sd](?:COPY|AXPY|DOT|GEMV-[NT]|GEMM-[NT]{2}|LU-FACTORIZE))\s*+:|(?<start>Benchmark\s*+:\s*+BLAS))"
            R"(|(?<property>Name|Vendor|Type|Available|Max\s++Compute\s++Units|Max\s++Work\s++Group\s++Size)"
            R"(|Global\s++Mem\s++Size|Local\s++Mem\s++(?:Size|Type)|Host\s++Unified\s++Memory):))");
        return pattern;
    }

    bool takeProperty(const Label& label)
    {
        const QString property = label.text(u"property");
        if (property == u"Name" && m_scanner.next().text(u"property") == u"Vendor") {
            finishRun(label.position());
            // If the vendor's line goes on with another label, lines were joined, and the name may be wrapped.
            const bool isWrapped = label.gap.contains(u'\n') && !m_scanner.next().gap.contains(u'\n');
            m_draft.device.name = isWrapped ? cleanName(label.gap) : label.name();
        }
        if (m_draft.device.name.isEmpty() || m_started)
            return false;
        if (property == u"Vendor")
            m_draft.device.vendor = label.name();
        else if (property == u"Type")
            m_draft.device.type = enumFromId<DeviceType>(label.name()).value_or(DeviceType::Unknown);
        else if (property == u"Max Compute Units")
            m_draft.device.computeUnits = leadingInteger(label.gap);
        else if (property == u"Global Mem Size")
            m_draft.device.memoryBytes = label.name().section(u' ', 0, 0).toLongLong();
        return true;
    }

    bool takeStart(const Label& label)
    {
        if (m_started)
            finishRun(label.position());
        m_started = true;
        m_afterLastRow = label.gap;
        return true;
    }

    bool takeRow(const Label& label)
    {
        static const QRegularExpression unit(R"(\A\s*+(?:GB/s|GFLOPs?(?:/s)?))",
                                             QRegularExpression::CaseInsensitiveOption);
        const std::size_t index = blasIndex(label);
        const auto figure = Figure::at(label.gap);
        const QRegularExpressionMatch unitMatch = unit.match(figure ? figure->rest : QString());
        const bool standsAlone = label.startsLine || (label.sharesLine && m_previousCounted);
        const bool isProse =
            !standsAlone
            || (figure && !label.sharesLine && continuesAsProse(figure->rest.mid(unitMatch.capturedLength())));
        const bool isInSeries = (m_scanner.next().is(u"row") && blasIndex(m_scanner.next()) == index + 1)
                                || (m_rowsAreDecorated && index == m_nextRow);
        if (index >= blasRows.size() || !figure || !unitMatch.hasMatch() || (isProse && !isInSeries)) {
            if (standsAlone) {
                m_findings.skipRow(label.match.captured() + u' ' + cleanName(label.tail()));
                if (index == m_nextRow)
                    m_afterLastRow = label.gap;
            }
            return standsAlone;
        }
        if (m_draft.has(blasMetric(index).id)) {
            if (!isInSeries)
                return false;
            const Device device = m_draft.device;
            finishRun(label.position());
            m_draft.device = device;
        }
        if (m_draft.device.name.isEmpty() && m_draft.isEmpty())
            m_draft.position = label.position();
        m_draft.add(blasMetric(index), *figure);
        m_started = true;
        m_nextRow = index + 1;
        m_rowsAreDecorated = isProse;
        m_afterLastRow = label.gap;
        return true;
    }

    // A row is printed only once it is measured, so a failure belongs to the row after the last.
    void addFailure()
    {
        const auto failure = findFailure(m_afterLastRow);
        if (!failure || !isFailure(failure->status) || m_nextRow >= blasRows.size())
            return;
        const bool costsPrecision = failure->status == Status::BuildFailed && m_nextRow % rowsPerPrecision == 0;
        for (std::size_t i = 0; i < (costsPrecision ? rowsPerPrecision : 1); ++i)
            m_draft.add(blasMetric(m_nextRow + i), *failure);
    }

    void finishRun(qsizetype nextPosition)
    {
        if (m_started) {
            addFailure();
            m_draft.tool.name = QStringLiteral("ViennaCL");
            if (m_draft.device.name.isEmpty())
                m_draft.note = Phrase::ViennaClUnnamed;
            m_findings.add(m_draft);
        }
        m_draft = {};
        m_draft.position = nextPosition;
        m_started = m_rowsAreDecorated = false;
        m_nextRow = 0;
    }

    LabelScanner m_scanner;
    Findings& m_findings;
    bool m_previousCounted = false;
    Draft m_draft;
    bool m_started = false; // Other tools print a Name and a Vendor too.
    std::size_t m_nextRow = 0;
    bool m_rowsAreDecorated = false;
    QStringView m_afterLastRow;
};

} // namespace

void readViennaCl(const QString& text, Findings& findings)
{
    ViennaClText(text, findings).read();
}

} // namespace clgauge::importing
