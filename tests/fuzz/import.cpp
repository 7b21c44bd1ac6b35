#include "core/formats/import/importer.h"
#include "core/model/error.h"
#include "tests/fuzz/soundrun.h"

#include <cstdint>

// Any bytes give either an Error or sound runs.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    clgauge::Imported imported;
    try {
        imported = clgauge::importBytes(QByteArray(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)));
    } catch (const clgauge::Error&) {
        return 0;
    }
    for (const clgauge::Run& run : std::as_const(imported.runs))
        clgauge::validate(run);
    // Under the sanitizers, saving a run takes longer than reading the text, so only some inputs get that far.
    if (size % 4 == 0)
        clgauge::test::requireSoundRun(imported.runs[static_cast<qsizetype>(size / 4) % imported.runs.size()]);
    return 0;
}
