#include "core/formats/import/clpeak/clpeaktests.h"

namespace clgauge::importing {
namespace {

// Where clgauge has one metric and clpeak five widths, the scalar row stands beside ours.
enum class Scalar { Numbered, Plain };

QList<ClpeakRow> widthRows(const QString& type, const Metric& family, Scalar scalar = Scalar::Numbered, int widest = 16)
{
    QList<ClpeakRow> rows;
    for (int width = 1; width <= widest; width *= 2) {
        Metric metric = family;
        if (width > 1 || scalar == Scalar::Numbered)
            metric.id += QStringLiteral(".x%1").arg(width);
        rows.append({width == 1 ? type : type + QString::number(width), {}, metric});
    }
    return rows;
}

QList<ClpeakRow> transferRows()
{
    const Unit unit = Unit::gigabytesPerSecond();
    return {
        {"enqueuewritebuffer",
         "enqueueWriteBuffer",
         {"transfer.write.pageable", QT_TRANSLATE_NOOP("Benchmark", "Host to device"), unit}},
        {"enqueuereadbuffer",
         "enqueueReadBuffer",
         {"transfer.read.pageable", QT_TRANSLATE_NOOP("Benchmark", "Device to host"), unit}},
        {"enqueuewritebuffer_nonblocking",
         "enqueueWriteBuffer non-blocking",
         {"transfer.write.async", QT_TRANSLATE_NOOP("Benchmark", "Host to device, queued"), unit},
         false},
        {"enqueuereadbuffer_nonblocking",
         "enqueueReadBuffer non-blocking",
         {"transfer.read.async", QT_TRANSLATE_NOOP("Benchmark", "Device to host, queued"), unit},
         false},
        {"enqueuemapbuffer",
         "enqueueMapBuffer(for read)",
         {"transfer.map", QT_TRANSLATE_NOOP("Benchmark", "Map for reading"), unit}},
        {"memcpy_from_mapped_ptr",
         "memcpy from mapped ptr",
         {"transfer.read.mapped", QT_TRANSLATE_NOOP("Benchmark", "Device to host, mapped"), unit}},
        {"enqueueunmap",
         "enqueueUnmap(after write)",
         {"transfer.unmap", QT_TRANSLATE_NOOP("Benchmark", "Unmap after writing"), unit}},
        {"memcpy_to_mapped_ptr",
         "memcpy to mapped ptr",
         {"transfer.write.mapped", QT_TRANSLATE_NOOP("Benchmark", "Host to device, mapped"), unit}},
    };
}

QList<ClpeakTest> makeClpeakTests()
{
    const Unit bytes = Unit::gigabytesPerSecond();
    const Unit flops = Unit::gflops();
    const Unit ops = Unit::giops();
    const Unit time = Unit::microseconds();
    return {
        {"global_memory_bandwidth", "Global memory bandwidth",
         widthRows("float", {"bandwidth.read", QT_TRANSLATE_NOOP("Benchmark", "Memory read"), bytes})},
        {"local_memory_bandwidth", "Local memory bandwidth",
         widthRows("float", {"bandwidth.local", QT_TRANSLATE_NOOP("Benchmark", "Local memory"), bytes}, Scalar::Plain,
                   8)},
        {"image_memory_bandwidth",
         "Image memory bandwidth",
         {{"float4", {}, {"bandwidth.image", QT_TRANSLATE_NOOP("Benchmark", "Image read"), bytes}}}},
        {"single_precision_compute", "Single-precision compute", widthRows("float", {"fp32", "fp32", flops})},
        {"half_precision_compute", "Half-precision compute", widthRows("half", {"fp16", "fp16", flops})},
        {"double_precision_compute", "Double-precision compute", widthRows("double", {"fp64", "fp64", flops})},
        {"mixed_precision_compute", "Mixed-precision compute fp16xfp16+fp32",
         widthRows("mp", {"fp16.mixed", QT_TRANSLATE_NOOP("Benchmark", "fp16 with fp32 sums"), flops}, Scalar::Plain)},
        // Before the test whose heading starts this one's.
        {"integer_compute_fast", "Integer compute Fast 24bit", widthRows("int", {"int.i24", "int24", ops})},
        {"integer_compute", "Integer compute", widthRows("int", {"int.i32", "int32", ops})},
        {"integer_compute_char", "Integer char (8bit) compute", widthRows("char", {"int.i8", "int8", ops})},
        {"integer_compute_short", "Integer short (16bit) compute", widthRows("short", {"int.i16", "int16", ops})},
        {"integer_compute_int8_dp", "INT8 dot-product compute",
         widthRows("int8_dp", {"int.dot8", QT_TRANSLATE_NOOP("Benchmark", "int8 dot product"), ops}, Scalar::Plain)},
        {"int4_packed_compute", "Packed INT4 compute (emulated)",
         widthRows("int4_packed", {"int.i4", QT_TRANSLATE_NOOP("Benchmark", "int4, emulated"), ops})},
        {"atomic_throughput",
         "Atomic throughput",
         {{"int_global", "global", {"int.atomic.global", QT_TRANSLATE_NOOP("Benchmark", "Global atomics"), ops}},
          {"int_local", "local", {"int.atomic.local", QT_TRANSLATE_NOOP("Benchmark", "Local atomics"), ops}}}},
        {"transfer_bandwidth", "Transfer bandwidth", transferRows()},
        {"kernel_launch_latency",
         "Kernel launch latency",
         {{"dispatch", "latency", {"latency.dispatch", QT_TRANSLATE_NOOP("Benchmark", "Kernel dispatch"), time}},
          {"roundtrip", {}, {"latency.roundtrip", QT_TRANSLATE_NOOP("Benchmark", "Kernel round trip"), time}, false}}},
    };
}

} // namespace

qsizetype ClpeakTest::indexOf(QStringView row) const
{
    const auto found = std::ranges::find_if(
        rows, [&](const ClpeakRow& known) { return !row.isEmpty() && (row == known.id || row == known.label); });
    return found == rows.end() ? -1 : found - rows.begin();
}

void ClpeakTest::failAll(Draft& draft, const Reading& failure) const
{
    for (const ClpeakRow& row : rows) {
        if (row.inAllVersions)
            draft.add(row.metric, failure);
    }
}

const QList<ClpeakTest>& clpeakTests()
{
    static const QList<ClpeakTest> tests = makeClpeakTests();
    return tests;
}

const ClpeakTest* findClpeakTest(QStringView name)
{
    const auto found = std::ranges::find_if(clpeakTests(), [&](const ClpeakTest& test) {
        return name == test.id || name.compare(test.heading, Qt::CaseInsensitive) == 0;
    });
    return found == clpeakTests().end() ? nullptr : &*found;
}

Draft clpeakDraft(qsizetype position)
{
    Draft draft;
    draft.position = position;
    draft.tool.name = QStringLiteral("clpeak");
    return draft;
}

void failClpeakDevice(Draft& draft, const Reading& failure)
{
    for (const auto* id : {u"global_memory_bandwidth", u"single_precision_compute"})
        findClpeakTest(id)->failAll(draft, failure);
}

Figure withZeroAsZeroCopy(const ClpeakRow& row, Figure figure)
{
    if (figure.value == 0 && (row.id == u"enqueuemapbuffer" || row.id == u"enqueueunmap"))
        figure.rest = QStringLiteral("zero-copy");
    return figure;
}

double clpeakScale(const QString& unit, const Metric& metric)
{
    const QString name = unit.trimmed().toLower();
    if (metric.unit.isTime())
        return name == u"us" ? 1 : 0;
    if (metric.unit == Unit::gigabytesPerSecond())
        return name == u"gbps" ? 1 : 0;
    // Integer tests claimed "gflops" before 1.1.3.
    if (name == u"gflops" || name == u"giops" || name == u"gops")
        return 1;
    return name == u"tflops" || name == u"tops" ? 1000 : 0;
}

QString guessClpeak1Version(const Draft& draft)
{
    if (draft.has("int.i8.x1") || draft.has("int.i16.x1"))
        return QStringLiteral("1.1.3 to 1.1.7");
    const bool ranToTransfers = draft.has("transfer.map");
    if (draft.has("int.i24.x1") && ranToTransfers)
        return QStringLiteral("1.1.1 to 1.1.2");
    if (draft.has("int.i24.x1") || draft.has("transfer.write.async"))
        return QStringLiteral("1.1.1 to 1.1.7");
    return ranToTransfers ? QStringLiteral("1.1.0 or older") : QStringLiteral("1.x");
}

QString laterClpeakFormat(const QString& name)
{
    return Findings::tr("This is %1, from a clpeak newer than 2.1.2, which clgauge cannot read yet.").arg(name);
}

} // namespace clgauge::importing
