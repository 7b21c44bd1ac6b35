#include "core/formats/import/importer.h"
#include "core/model/error.h"
#include "core/model/json/runjson.h"

#include <cstdint>

// Any bytes give either an Error or runs that can be saved and read again.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    clgauge::Imported imported;
    try {
        imported = clgauge::importBytes(QByteArray(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)));
    } catch (const clgauge::Error&) {
        return 0;
    }
    for (const clgauge::Run& run : imported.runs) {
        if (clgauge::runFromJson(clgauge::runToJson(run)).testIds() != run.testIds())
            std::abort();
    }
    return 0;
}
