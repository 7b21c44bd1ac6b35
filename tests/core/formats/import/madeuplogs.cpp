#include "tests/core/formats/import/madeuplogs.h"

namespace clgauge::test {

QStringList MadeUpLog::lines() const
{
    QStringList all = header;
    for (const QStringList& section : sections)
        all << QString() << section;
    return all;
}

QString LogWriter::row(const QString& pattern, const QString& metricId)
{
    const QString figure = QStringLiteral("%1.75").arg(1000 + truths.size());
    m_log.metricId = metricId;
    truths.insert(figure, m_log);
    return pattern.arg(figure);
}

QStringList LogWriter::widths(const QString& heading, const QString& type, const QString& family, const QString& unit)
{
    const bool hasUnitOnRows = m_log.layout == Clpeak3;
    QStringList lines{"    " + heading + (hasUnitOnRows ? QString() : " (" + unit + ')')};
    const QString suffix = hasUnitOnRows ? ' ' + QString(unit).replace("GBPS", "GB/s") : QString();
    for (const QString width : {"1", "2", "4"}) {
        const QString label = width == "1" ? type : type + width;
        lines << row("      " + label.leftJustified(8) + ": %1" + suffix, family + ".x" + width);
    }
    return lines;
}

QList<QStringList> LogWriter::clpeakSections()
{
    const bool isFirst = m_log.layout == Clpeak1;
    QList<QStringList> sections{widths("Single-precision compute", "float", "fp32", "GFLOPS"),
                                widths("Double-precision compute", "double", "fp64", "GFLOPS"),
                                widths(m_log.layout == ClpeakVulkan ? "Integer compute int32" : "Integer compute",
                                       "int", "int.i32", isFirst ? "GIOPS" : "GOPS")};
    if (m_log.layout != ClpeakVulkan)
        sections << widths("Integer compute Fast 24bit", "int", "int.i24", isFirst ? "GIOPS" : "GOPS");
    sections.insert(isFirst ? 0 : sections.size(),
                    widths("Global memory bandwidth", "float", "bandwidth.read", "GBPS"));
    if (isFirst) {
        sections << QStringList{"    Transfer bandwidth (GBPS)",
                                row("      enqueueWriteBuffer : %1", "transfer.write.pageable"),
                                row("      enqueueReadBuffer  : %1", "transfer.read.pageable")}
                 << QStringList{row("    Kernel launch latency : %1 us", "latency.dispatch")};
    } else if (m_log.layout == Clpeak3) {
        sections << QStringList{"    Kernel launch latency", row("      dispatch : %1 µs", "latency.dispatch")};
    } else {
        sections << QStringList{"    Kernel launch latency (US)", row("      dispatch : %1", "latency.dispatch")};
    }
    return sections;
}

MadeUpLog LogWriter::write(Layout layout)
{
    ++m_logCount;
    m_log = {QStringLiteral("Card %1").arg(m_logCount), QStringLiteral("%1.0.1").arg(m_logCount), {}, layout};
    const QString device = m_log.device;
    const QString driver = "    Driver version  : " + m_log.driver;
    const QString units = "    Compute units   : 20";
    switch (layout) {
    case Clpeak1:
        return {{"Platform: P", "  Device: " + device, driver + " (Linux x64)", units}, clpeakSections()};
    case ClpeakVulkan:
        return {{"Backend: Vulkan", "  Device 0: " + device, driver, "    API version     : 1.4.0", units},
                clpeakSections()};
    case ClpeakCuda:
        return {{"Backend: CUDA", "  Device 0: " + device, driver, "    Toolkit         : 13.0"}, clpeakSections()};
    case Vkpeak:
        return {{"device       = " + device, "driver       = " + m_log.driver},
                {{row("fp32-scalar  = %1 GFLOPS", "fp32.x1"), row("fp32-vec4    = %1 GFLOPS", "fp32.x4")},
                 {row("int8-dotprod = %1 GIOPS", "int.dot8")},
                 {row("copy-d2h     = %1 GBPS", "transfer.read.mapped")}}};
    case ViennaCl:
        return {{"Name:   " + device, "Vendor: V", "Benchmark : BLAS"},
                {{row("sCOPY : %1 GB/s", "blas.scopy"), row("sGEMM-NN : %1 GFLOPs/s", "blas.sgemm.nn")},
                 {row("dCOPY : %1 GB/s", "blas.dcopy"), row("dDOT : %1 GB/s", "blas.ddot")}}};
    case OpenClBenchmark:
        return {{"| Device Name    | " + device + " |", "| Device Driver  | " + m_log.driver + " (Linux) |"},
                {{row("| Memory Bandwidth ( coalesced read      )   %1 GB/s |", "bandwidth.read.x1"),
                  row("| Memory Bandwidth ( coalesced      write)   %1 GB/s |", "bandwidth.write")},
                 {row("| PCIe   Bandwidth (send                 )   %1 GB/s |", "transfer.write.pageable")}}};
    default:
        return {{"Backend: OpenCL", "  Platform 0: P", "  Device 0: " + device, driver, units}, clpeakSections()};
    }
}

} // namespace clgauge::test
