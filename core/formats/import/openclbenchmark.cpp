#include "core/formats/import/failuresigns.h"
#include "core/formats/import/labelscanner.h"
#include "core/formats/import/pastedtext.h"
#include "core/formats/import/readers.h"

namespace clgauge::importing {
namespace {

struct BoxRow {
    QString label;
    Metric metric;
};

// In the order in which they are printed, under the ids of our nearest metrics.
const QList<BoxRow>& boxRows()
{
    const Unit bytes = Unit::gigabytesPerSecond();
    static const QList<BoxRow> rows{
        {"FP64", {"fp64.x1", "fp64", Unit::gflops()}},
        {"FP32", {"fp32.x1", "fp32", Unit::gflops()}},
        {"FP16", {"fp16.x2", "fp16", Unit::gflops()}},
        {"INT64", {"int.i64.x1", "int64", Unit::giops()}},
        {"INT32", {"int.i32.x1", "int32", Unit::giops()}},
        {"INT16", {"int.i16.x2", "int16", Unit::giops()}},
        {"INT8", {"int.dot8", QT_TRANSLATE_NOOP("Benchmark", "int8 dot product"), Unit::giops()}},
        {"coalesced read", {"bandwidth.read.x1", QT_TRANSLATE_NOOP("Benchmark", "Memory read"), bytes}},
        {"coalesced write", {"bandwidth.write", QT_TRANSLATE_NOOP("Benchmark", "Memory write"), bytes}},
        {"misaligned read", {"bandwidth.misaligned.read", QT_TRANSLATE_NOOP("Benchmark", "Misaligned read"), bytes}},
        {"misaligned write", {"bandwidth.misaligned.write", QT_TRANSLATE_NOOP("Benchmark", "Misaligned write"), bytes}},
        {"send", {"transfer.write.pageable", QT_TRANSLATE_NOOP("Benchmark", "Host to device"), bytes}},
        {"receive", {"transfer.read.pageable", QT_TRANSLATE_NOOP("Benchmark", "Device to host"), bytes}},
        {"bidirectional", {"transfer.duplex", QT_TRANSLATE_NOOP("Benchmark", "Both ways at once"), bytes}},
    };
    return rows;
}

QString cellOf(const Label& label)
{
    const QString text = cleanName(label.gap);
    return text.contains(u'|') ? text.section(u'|', 0, 0).trimmed() : label.name();
}

class BoxText
{
public:
    BoxText(const QString& text, Findings& findings)
        : m_scanner(labels(), text)
        , m_findings(findings)
    {
    }

    void read()
    {
        while (m_scanner.advance()) {
            const Label& label = m_scanner.current();
            if (label.is(u"property"))
                takeProperty(label);
            else
                takeRow(label);
        }
        finishDevice();
    }

private:
    static const QRegularExpression& labels()
    {
        static const QRegularExpression pattern(
            R"(\b(?:(?<property>Device\s++(?:ID|Name|Vendor|Driver)|OpenCL\s++Version|Compute\s++Units|Memory,\s++Cache)\s*+\|)"
            R"(|(?<type>FP(?:64|32|16)|INT(?:64|32|16|8))\s++(?:compute|(?<second>Compute)\s*+\([^()]{1,30}\)))"
            R"(|(?:Memory|PCIe)\s++Bandwidth\s*+\(\s*+(?<way>(?:coalesced|misaligned)\s++(?:read|write)|send|receive|bidirectional)\s*+\)))");
        return pattern;
    }

    void takeProperty(const Label& label)
    {
        static const QRegularExpression withSystem(
            R"(\A(.*) \((Linux|Windows|macOS|Android|unknown operating system)\)\z)");
        const QString property = label.text(u"property");
        const QString cell = cellOf(label);
        if (property == u"Device ID" || (property == u"Device Name" && m_hasHeader)) {
            finishDevice();
            m_draft.position = label.position();
        }
        m_afterLastRow = label.gap;
        if (property == u"Device ID") {
            m_deviceId = leadingInteger(cell);
        } else if (property == u"Device Name") {
            m_hasHeader = true;
            m_draft.device.name = cell;
            // One card may be measured twice, and two cards may share a name. The tool's own number tells which.
            QHash<int, int>& ordinals = m_ordinalsByName[cell];
            m_draft.device.ordinal = ordinals.value(m_deviceId, static_cast<int>(ordinals.size()));
            ordinals.insert(m_deviceId, m_draft.device.ordinal);
        } else if (property == u"Device Vendor") {
            m_draft.device.vendor = cell;
        } else if (property == u"Device Driver") {
            const QRegularExpressionMatch match = withSystem.match(cell);
            m_draft.driver = match.hasMatch() ? match.captured(1) : cell;
            m_draft.system = match.captured(2);
        } else if (property == u"Compute Units") {
            m_draft.device.computeUnits = leadingInteger(cell);
            m_draft.device.clockMhz = leadingInteger(cell.section(u' ', 2));
        } else if (property == u"Memory, Cache") {
            m_draft.device.memoryBytes = qint64{leadingInteger(cell)} << 20;
            m_before16 = !cell.contains(u"RAM");
        }
    }

    void takeRow(const Label& label)
    {
        static const QRegularExpression link(R"(\A\s*+\(Gen\d\s*+x\s*+\d++\))");
        static const QRegularExpression unit(R"(\A\s*+(?:(?<tera>T(?:FL|I)OPs/s)|GB/s))");
        const qsizetype index =
            std::ranges::find(boxRows(), label.text(u"type") + label.text(u"way"), &BoxRow::label) - boxRows().begin();
        const QString value = cleanName(label.gap).remove(link).trimmed();
        const auto figure = Figure::at(value);
        const QRegularExpressionMatch unitMatch = unit.match(figure ? figure->rest : QString());
        const bool isUnsupported = value.startsWith(u"not supported");
        if (index == boxRows().size() || (!unitMatch.hasMatch() && !isUnsupported))
            return;
        const bool isInBox = cleanName(label.tail()).contains(u'|');
        const bool isProse =
            !label.startsLine || continuesAsProse(cleanName(label.tail()).section(QLatin1String("/s"), 1));
        if (!isInBox && !label.sharesLine && isProse)
            return;

        const Metric metric = metricAt(index);
        if (m_draft.has(metric.id)) {
            if (!isInBox)
                return;
            const Device device = m_draft.device;
            finishDevice();
            m_draft.device = device;
        }
        if (!m_hasHeader && m_draft.isEmpty())
            m_draft.position = label.position();
        if (figure)
            m_draft.add(metric, *figure, unitMatch.hasCaptured(u"tera") ? 1000 : 1);
        else
            m_draft.add(metric, readingWithStatus(Status::Unsupported, u"not supported"));
        m_isSecondVersion = m_isSecondVersion || label.is(u"second");
        m_nextRow = index + 1;
        m_afterLastRow = label.gap;
    }

    // Until 1.7, INT8 was a plain multiply-add, which is another test altogether.
    Metric metricAt(qsizetype index) const
    {
        const Metric& metric = boxRows()[index].metric;
        return m_before16 && metric.id == u"int.dot8" ? Metric{"int.i8.x4", "int8", metric.unit} : metric;
    }

    // A row is printed only once it is measured, so a failure belongs to the row after the last.
    void addFailure()
    {
        const auto failure = findFailure(m_afterLastRow);
        const bool mayBeComplete = m_draft.has("bandwidth.misaligned.write") && !m_draft.has("transfer.write.pageable");
        if (failure && isFailure(failure->status) && m_nextRow < boxRows().size() && !mayBeComplete)
            m_draft.add(metricAt(m_nextRow), *failure);
    }

    QString version() const
    {
        if (m_isSecondVersion)
            return QStringLiteral("2.0");
        if (m_draft.device.memoryBytes == 0)
            return QStringLiteral("1.x");
        if (!m_before16)
            return QStringLiteral("1.6 or a later 1.x");
        return m_draft.system.isEmpty() ? QStringLiteral("1.0 to 1.1") : QStringLiteral("1.2 to 1.5");
    }

    void finishDevice()
    {
        if (m_hasHeader || !m_draft.isEmpty()) {
            addFailure();
            m_draft.tool = {QStringLiteral("OpenCL-Benchmark"), version()};
            m_findings.add(m_draft);
        }
        m_draft = {};
        m_hasHeader = m_before16 = m_isSecondVersion = false;
        m_nextRow = 0;
    }

    LabelScanner m_scanner;
    Findings& m_findings;
    QHash<QString, QHash<int, int>> m_ordinalsByName;
    int m_deviceId = 0;

    Draft m_draft;
    bool m_hasHeader = false;
    bool m_before16 = false;
    bool m_isSecondVersion = false;
    qsizetype m_nextRow = 0;
    QStringView m_afterLastRow;
};

} // namespace

void readOpenClBenchmark(const QString& text, Findings& findings)
{
    BoxText(text, findings).read();
}

} // namespace clgauge::importing
