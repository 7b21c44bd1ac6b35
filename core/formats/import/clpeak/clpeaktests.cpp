#include "core/formats/import/clpeak/clpeaktests.h"

#include "core/model/packedversion.h"

#include <QRegularExpression>

namespace clgauge::importing {
namespace {

// Where clgauge has one metric and clpeak five widths, the scalar row stands beside ours.
enum class Scalar { Numbered, Plain };

QList<ClpeakRow> widthRows(const QString& type, const QString& family, Scalar scalar = Scalar::Numbered,
                           int widest = 16)
{
    QList<ClpeakRow> rows{{{type}, scalar == Scalar::Plain ? family : family + ".x1"}};
    for (int width = 2; width <= widest; width *= 2) {
        const QString number = QString::number(width);
        rows.append({{type + (type.back().isDigit() ? "_" : "") + number}, family + ".x" + number});
        if (width > 4)
            rows.last().alwaysUnder = {Api::OpenCl};
    }
    return rows;
}

ClpeakTest matrixTest(const QString& type, const QString& product)
{
    const QString id = "coopmat_" + type;
    return {id, "Cooperative-matrix " + product, {{{id}, "matrix." + QString(type).replace(u'_', u'.')}}};
}

} // namespace

const QList<ClpeakTest>& clpeakTests()
{
    const QList<Api> openCl{Api::OpenCl};
    static const QList<ClpeakTest> tests{
        {"single_precision_compute", "Single-precision compute", widthRows("float", "fp32")},
        {"half_precision_compute", "Half-precision compute", widthRows("half", "fp16")},
        {"double_precision_compute", "Double-precision compute", widthRows("double", "fp64")},
        {"mixed_precision_compute", "Mixed-precision compute fp16xfp16+fp32",
         widthRows("mp", "fp16.mixed", Scalar::Plain)},
        {"bfloat16_compute", "BF16 compute bf16xbf16+fp32", widthRows("bf16", "bf16", Scalar::Numbered, 4)},
        matrixTest("fp32", "fp32xfp32+fp32"),
        matrixTest("fp16", "fp16xfp16+fp32"),
        matrixTest("bf16", "bf16xbf16+fp32"),
        matrixTest("fp8_e4m3", "fp8(E4M3)xfp8(E4M3)+fp32"),
        matrixTest("fp8_e5m2", "fp8(E5M2)xfp8(E5M2)+fp32"),
        {"integer_compute", "Integer compute", widthRows("int", "int.i32")},
        {"integer_compute_fast", "Integer compute Fast 24bit", widthRows("int", "int.i24")},
        {"integer_compute_char", "Integer char (8bit) compute", widthRows("char", "int.i8")},
        {"integer_compute_short", "Integer short (16bit) compute", widthRows("short", "int.i16")},
        {"integer_compute_int8_dp", "INT8 dot-product compute", widthRows("int8_dp", "int.dot8", Scalar::Plain)},
        {"int4_packed_compute", "Packed INT4 compute (emulated)", widthRows("int4_packed", "int.i4")},
        matrixTest("int8", "int8xint8+int32"),
        {"coopmat",
         "Cooperative matrix",
         {{{"fp32"}, "matrix.fp32"},
          {{"fp16"}, "matrix.fp16"},
          {{"fp16 f16acc"}, "matrix.fp16.half"},
          {{"bf16"}, "matrix.bf16"},
          {{"fp8_e4m3"}, "matrix.fp8.e4m3"},
          {{"fp8_e5m2"}, "matrix.fp8.e5m2"},
          {{"int8"}, "matrix.int8"}}},
        {"atomic_throughput",
         "Atomic throughput",
         {{{"int_global", "global"}, "int.atomic.global"}, {{"int_local", "local"}, "int.atomic.local"}}},
        {"global_memory_bandwidth", "Global memory bandwidth", widthRows("float", "bandwidth.read")},
        {"local_memory_bandwidth", "Local memory bandwidth", widthRows("float", "bandwidth.local", Scalar::Plain, 8)},
        {"image_memory_bandwidth", "Image memory bandwidth", {{{"float4"}, "bandwidth.image"}}},
        {"transfer_bandwidth",
         "Transfer bandwidth",
         {{{"enqueuewritebuffer", "enqueueWriteBuffer"}, "transfer.write.pageable", openCl},
          {{"enqueuereadbuffer", "enqueueReadBuffer"}, "transfer.read.pageable", openCl},
          {{"enqueuewritebuffer_nonblocking", "enqueueWriteBuffer non-blocking"}, "transfer.write.async", {}},
          {{"enqueuereadbuffer_nonblocking", "enqueueReadBuffer non-blocking"}, "transfer.read.async", {}},
          {{"enqueuemapbuffer", "enqueueMapBuffer(for read)"}, "transfer.map", openCl},
          {{"memcpy_from_mapped_ptr", "memcpy from mapped ptr"}, "transfer.read.mapped", openCl},
          {{"enqueueunmap", "enqueueUnmap(after write)"}, "transfer.unmap", openCl},
          {{"memcpy_to_mapped_ptr", "memcpy to mapped ptr"}, "transfer.write.mapped", openCl},
          {{"h2d", "h2d_pinned", "Host->Dev"}, "transfer.write.pinned", {Api::Vulkan}},
          {{"d2h", "d2h_pinned", "Dev->Host"}, "transfer.read.pinned", {Api::Vulkan}},
          {{"h2d_pageable"}, "transfer.write.pageable", {}},
          {{"d2h_pageable"}, "transfer.read.pageable", {}}}},
        {"kernel_launch_latency",
         "Kernel launch latency",
         {{{"dispatch", "latency"}, "latency.dispatch"}, {{"roundtrip"}, "latency.roundtrip", {Api::Vulkan}}}},
    };
    return tests;
}

qsizetype ClpeakTest::indexOf(QStringView row) const
{
    const auto found = std::ranges::find_if(rows, [&](const ClpeakRow& known) { return known.names.contains(row); });
    return found == rows.end() ? -1 : found - rows.begin();
}

void ClpeakTest::failAll(Draft& draft, const Reading& failure) const
{
    for (const ClpeakRow& row : rows) {
        if (row.alwaysUnder.contains(draft.driver.api))
            draft.add(row.metricId, failure);
    }
}

const ClpeakTest* findClpeakTest(QStringView name)
{
    const auto found = std::ranges::find_if(clpeakTests(), [&](const ClpeakTest& test) {
        return name == test.id || name.compare(test.heading, Qt::CaseInsensitive) == 0;
    });
    return found == clpeakTests().end() ? nullptr : &*found;
}

std::optional<Api> apiOfBackend(const QString& backend)
{
    return backend.isEmpty() ? Api::OpenCl : enumFromId<Api>(backend);
}

void addClpeakDraft(Findings& findings, Draft draft, const QString& backend)
{
    const auto api = apiOfBackend(backend);
    if (!api) {
        if (!draft.isEmpty() || !draft.device.name.isEmpty())
            findings.skipBackend(backend);
        return;
    }
    draft.tool.name = QStringLiteral("clpeak");
    draft.driver.api = *api;
    if (api == Api::Vulkan) {
        // Its files call the back end a platform, and it never says whose driver it found.
        draft.device.platform.clear();
        // A run's id must not change, and for these cards it comes from the true version.
        static const QRegularExpression nvidia(R"(\A(?:NVIDIA|GeForce|Quadro|Tesla) )");
        if (draft.device.name.contains(nvidia))
            mendNvidiaVersion(draft);
    }
    findings.add(draft);
}

void failClpeakDevice(Draft& draft, const Reading& failure)
{
    for (const auto* id : {u"global_memory_bandwidth", u"single_precision_compute"})
        findClpeakTest(id)->failAll(draft, failure);
}

Figure withZeroAsZeroCopy(const ClpeakRow& row, Figure figure)
{
    if (figure.value == 0 && row.metricId.endsWith(u"map"))
        figure.rest = QStringLiteral("zero-copy");
    return figure;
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

QString laterClpeakFormat(int format)
{
    return Findings::tr("This is clpeak's format %1, which clgauge cannot read yet.").arg(format);
}

} // namespace clgauge::importing
