#include "core/runner/harness/benchmark.h"

#include "core/model/text.h"

namespace clgauge::benchmarks {

Support Support::ofKernels(const DeviceFacts& facts)
{
    return facts.hasCompiler ? Support{} : missing(QT_TRANSLATE_NOOP("Saved", "The driver has no compiler."));
}

Support Support::ofFeature(const DeviceFacts& facts, const QString& feature, bool advertised)
{
    if (!facts.hasCompiler)
        return ofKernels(facts);
    if (!advertised)
        return missing(say(Phrase::NotOffered, feature));
    return {Level::Present, feature};
}

Support Support::ofDoubles(const DeviceFacts& facts)
{
    return ofFeature(facts, QT_TRANSLATE_NOOP("Saved", "Double precision"), facts.hasDoubles);
}

Support Support::ofHalves(const DeviceFacts& facts)
{
    if (!facts.hasCompiler)
        return ofKernels(facts);
    // NVIDIA's driver has long computed with halves without saying so.
    return {facts.hasHalves ? Level::Present : Level::Unadvertised, QT_TRANSLATE_NOOP("Saved", "Half precision")};
}

Shape Shape::inGroups(const QString& what, Use use, int groupSize, const QMap<QString, int>& defines, qint64 localBytes)
{
    return {joined({what, say(Phrase::GroupsOf, groupSize)}, ", "), use, groupSize, defines, localBytes};
}

QString Shape::options() const
{
    QString text = QStringLiteral("-DGROUP=%1").arg(groupSize);
    for (const auto& [define, number] : defines.asKeyValueRange())
        text += QStringLiteral(" -D%1=%2").arg(define).arg(number);
    return text;
}

bool Shape::fits(const DeviceFacts& facts) const
{
    return groupSize <= facts.maxGroupSize && localBytes <= facts.localBytes;
}

Ladder Ladder::ofBytes(const DeviceFacts& facts, qint64 first, qint64 last, int buffers)
{
    Ladder ladder{.rungs = {{first}}, .preferredSize = 128 * mebibyte};
    for (qint64 bytes = 2 * first; bytes <= last && facts.fits(QList<qint64>(buffers, bytes)); bytes *= 2)
        ladder.rungs << Scale{bytes};
    return ladder;
}

Benchmark::Benchmark(TestInfo info)
    : m_info(std::move(info))
{
}

Support Benchmark::support(const DeviceFacts& facts) const
{
    return Support::ofKernels(facts);
}

QString Benchmark::library() const
{
    return {};
}

QList<Shape> Benchmark::shapes(const DeviceFacts&) const
{
    return {Shape{}};
}

Ladder Benchmark::ladder(const DeviceFacts&, const Shape&) const
{
    return {};
}

double Benchmark::value(const Shape& shape, Scale scale, double secondsPerLaunch) const
{
    const double perSecond = work(shape, scale) / secondsPerLaunch;
    if (m_info.unit.isTime())
        return (m_info.unit == Unit::nanoseconds() ? 1e9 : 1e6) / perSecond;
    return perSecond / (m_info.unit == Unit::megaitemsPerSecond() ? 1e6 : 1e9);
}

} // namespace clgauge::benchmarks
