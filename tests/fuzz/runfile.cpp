#include "core/model/error.h"
#include "core/model/json/journal.h"
#include "tests/fuzz/soundrun.h"

#include <QRandomGenerator>
#include <QRegularExpression>

#include <cstdint>

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names.
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t maxSize);

// Few changes of bytes leave JSON whole, so every other change gives one field an odd value instead.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t maxSize, unsigned seed)
{
    static const QRegularExpression scalar(R"((?<=[:\[,])(?:-?\d[-+.\de]*+|"[^"]*+"(?!:)))");
    static const QByteArrayList oddValues{"0",
                                          "1",
                                          "2",
                                          "-1",
                                          "999",
                                          "1000",
                                          "2147483647",
                                          "-2147483648",
                                          "9223372036854775807",
                                          "1e308",
                                          "9e29",
                                          "1e-320",
                                          "0.5",
                                          "null",
                                          "true",
                                          "[]",
                                          "{}",
                                          "[[]]",
                                          R"("")",
                                          R"("\ud800")",
                                          R"("ok")",
                                          R"("died")",
                                          R"("vkpeak")",
                                          R"("fp32.x1")",
                                          R"("9999-12-31T23:59:59-14:00")",
                                          R"("0001-01-01T00:00:00+14:00")"};
    QRandomGenerator random(seed);
    QByteArray bytes(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    const QRegularExpressionMatch field = scalar.match(QString::fromLatin1(bytes), random.bounded(bytes.size() + 1));
    if (field.hasMatch())
        bytes.replace(field.capturedStart(), field.capturedLength(), oddValues[random.bounded(oddValues.size())]);
    if (!field.hasMatch() || random.bounded(2) == 0 || std::cmp_greater(bytes.size(), maxSize))
        return LLVMFuzzerMutate(data, size, maxSize);
    std::ranges::copy(bytes, data);
    return bytes.size();
}

// The first line is a run's file, and the rest its journal. Only the file may be refused, and no journal takes a
// reading away.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    const QByteArray bytes(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    const qsizetype fileSize = (bytes + '\n').indexOf('\n');
    clgauge::Run run;
    try {
        run = clgauge::runFromJson(bytes.left(fileSize));
    } catch (const clgauge::Error&) {
        return 0;
    }
    const qsizetype inFile = run.readingCount();
    clgauge::replayJournal(bytes.mid(fileSize), run);
    if (run.readingCount() < inFile)
        qFatal("The journal took readings away.");
    clgauge::test::requireSoundRun(run);
    return 0;
}
// NOLINTEND(readability-identifier-naming)
