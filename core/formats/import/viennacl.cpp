#include "core/formats/import/readers.h"
#include "core/formats/import/rowlog.h"
#include "core/model/notes/phrase.h"

namespace clgauge::importing {
namespace {

class ViennaClText : public RowLog
{
public:
    explicit ViennaClText(Findings& allFindings)
        : RowLog(labels(), {}, allFindings)
    {
        for (const QString precision : {"s", "d"}) {
            for (const char* name :
                 {"COPY", "AXPY", "DOT", "GEMV-N", "GEMV-T", "GEMM-NN", "GEMM-NT", "GEMM-TN", "GEMM-TT"})
                rows.append({precision + name, "blas." + (precision + name).toLower().replace(u'-', u'.')});
        }
    }

private:
    static const QRegularExpression& labels()
    {
        static const QRegularExpression pattern(
            R"((?<row>[sd](?:COPY|AXPY|DOT|GEMV-[NT]|GEMM-[NT]{2}|LU-FACTORIZE))\s*+[:|]|(?<start>Benchmark\s*+:\s*+BLAS))"
            R"(|(?<property>Name|Vendor|Type|Available|Max\s++Compute\s++Units|Max\s++Work\s++Group\s++Size)"
            R"(|Global\s++Mem\s++Size|Local\s++Mem\s++(?:Size|Type)|Host\s++Unified\s++Memory):)");
        return pattern;
    }

    bool takeHeader(const Label& label) override
    {
        const QString property = label.text(u"property");
        if (label.is(u"start")) {
            beginHeaderLine(1);
            m_hasStarted = true;
            return true;
        }
        if (property == u"Name" && next().text(u"property") == u"Vendor") {
            beginHeaderLine(0);
            draft.device.name = firstName(label);
        }
        if (draft.device.name.isEmpty() || m_hasStarted || !draft.isEmpty())
            return false;
        if (property == u"Vendor")
            draft.device.vendor = label.name();
        else if (property == u"Type")
            draft.device.type = enumFromId<DeviceType>(label.name()).value_or(DeviceType::Unknown);
        else if (property == u"Max Compute Units")
            draft.device.computeUnits = leadingInteger(label.gap);
        else if (property == u"Global Mem Size")
            draft.device.memoryBytes = label.name().section(u' ', 0, 0).toLongLong();
        return true;
    }

    void deliver() override
    {
        if (m_hasStarted || !draft.isEmpty()) {
            // One program is built for each precision.
            const qsizetype perPrecision = rows.size() / 2;
            failNextRows(nextRow % perPrecision == 0 ? perPrecision : 1);
            draft.tool.name = QStringLiteral("ViennaCL");
            if (draft.device.name.isEmpty())
                draft.note = Phrase::ViennaClUnnamed;
            findings.add(draft);
        }
        m_hasStarted = false;
        nextRow = 0;
    }

    bool m_hasStarted = false; // Other tools print a Name and a Vendor too.
};

} // namespace

void readViennaCl(Findings& findings)
{
    ViennaClText(findings).read();
}

} // namespace clgauge::importing
