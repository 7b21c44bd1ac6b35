#include "core/formats/import/readers.h"
#include "core/formats/import/rowlog.h"

namespace clgauge::importing {
namespace {

class BoxText : public RowLog
{
public:
    explicit BoxText(Findings& allFindings)
        : RowLog(labels(),
                 {{"FP64", "fp64.x1"},
                  {"FP32", "fp32.x1"},
                  {"FP16", "fp16.x2"},
                  {"INT64", "int.i64.x1"},
                  {"INT32", "int.i32.x1"},
                  {"INT16", "int.i16.x2"},
                  {"INT8", "int.dot8"},
                  {"coalesced read", "bandwidth.read.x1"},
                  {"coalesced write", "bandwidth.write"},
                  {"misaligned read", "bandwidth.misaligned.read"},
                  {"misaligned write", "bandwidth.misaligned.write"},
                  {"send", "transfer.write.pageable"},
                  {"receive", "transfer.read.pageable"},
                  {"bidirectional", "transfer.duplex"}},
                 allFindings)
    {
    }

private:
    static constexpr int int8Row = 6;

    static const QRegularExpression& labels()
    {
        static const QRegularExpression pattern(
            R"(\b(?|(?<row>FP(?:64|32|16)|INT(?:64|32|16|8))\s++(?:compute|(?<second>Compute)\s*+\([^()]{1,30}\)))"
            R"(|(?:Memory|PCIe)\s++Bandwidth\s*+\(\s*+(?<row>(?:coalesced|misaligned)\s++(?:read|write)|send|receive|bidirectional))"
            R"(\s*+\)(?:\s*+\(Gen\d\s*+x\s*+\d++\))?))"
            R"(|\b(?<property>Device\s++(?:ID|Name|Vendor|Driver)|OpenCL\s++Version|Compute\s++Units|Memory,\s++Cache)\s*+\|)");
        return pattern;
    }

    bool takeHeader(const Label& label) override
    {
        static const QStringList order{"Device ID",      "Device Name",   "Device Vendor", "Device Driver",
                                       "OpenCL Version", "Compute Units", "Memory, Cache"};
        static const QRegularExpression withSystem(
            R"(\A(.*) \((Linux|Windows|macOS|Android|unknown operating system)\)\z)");
        const QString property = label.text(u"property");
        const QString cell = label.name();
        beginHeaderLine(static_cast<int>(order.indexOf(property)));
        if (property == u"Device ID") {
            m_deviceId = leadingInteger(cell);
        } else if (property == u"Device Name") {
            draft.device.name = cell;
        } else if (property == u"Device Vendor") {
            draft.device.vendor = cell;
        } else if (property == u"Device Driver") {
            const QRegularExpressionMatch match = withSystem.match(cell);
            draft.driver.version = match.hasMatch() ? match.captured(1) : cell;
            draft.system = match.captured(2);
        } else if (property == u"Compute Units") {
            draft.device.computeUnits = leadingInteger(cell);
            draft.device.clockMhz = leadingInteger(cell.section(u' ', 2));
        } else if (property == u"Memory, Cache") {
            draft.device.memoryBytes = qint64{leadingInteger(cell)} << 20;
            // Before 1.6, and a little after, INT8 was a plain multiply-add, which is another test altogether.
            if (!cell.contains(u"RAM"))
                rows[int8Row].metricId = QStringLiteral("int.i8.x4");
        }
        return true;
    }

    bool takeRow(const Label& label) override
    {
        const bool isTaken = RowLog::takeRow(label);
        m_isSecondVersion = m_isSecondVersion || (isTaken && label.is(u"second"));
        return isTaken;
    }

    QString version() const
    {
        if (m_isSecondVersion)
            return QStringLiteral("2.0");
        if (draft.device.memoryBytes == 0)
            return QStringLiteral("1.x");
        if (rows[int8Row].metricId == u"int.dot8")
            return QStringLiteral("1.6 or a later 1.x");
        return draft.system.isEmpty() ? QStringLiteral("1.0 to 1.1") : QStringLiteral("1.2 to 1.5");
    }

    void deliver() override
    {
        const bool mayBeComplete = draft.has("bandwidth.misaligned.write") && !draft.has("transfer.write.pageable");
        if (!mayBeComplete && (!draft.device.name.isEmpty() || !draft.isEmpty()))
            failNextRows(1);
        // One card may be measured twice, and two cards may share a name. The tool's own number tells which.
        const QString card =
            QStringList{draft.device.name, draft.driver.version, QString::number(m_deviceId)}.join(u'\n');
        if (!m_numbers.contains(card)) {
            m_counter.number(draft);
            m_numbers.insert(card, {draft.namesakesBefore, draft.device.ordinal});
        }
        std::tie(draft.namesakesBefore, draft.device.ordinal) = m_numbers.value(card);
        draft.tool = {QStringLiteral("OpenCL-Benchmark"), version()};
        findings.add(draft);
        rows[int8Row].metricId = QStringLiteral("int.dot8");
        m_isSecondVersion = false;
        nextRow = 0;
    }

    DeviceCounter m_counter;
    QHash<QString, std::pair<int, int>> m_numbers;
    int m_deviceId = 0;
    bool m_isSecondVersion = false;
};

} // namespace

void readOpenClBenchmark(Findings& findings)
{
    BoxText(findings).read();
}

} // namespace clgauge::importing
