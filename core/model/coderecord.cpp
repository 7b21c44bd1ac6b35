#include "core/model/coderecord.h"

#include <QStringList>

namespace clgauge {
namespace {

struct KnownStatistic {
    std::optional<qint64> KernelCode::*fact;
    QStringList names; // In small letters, as NVIDIA's driver, RADV, NVK and Intel's driver in Mesa have them.
    int scale = 1;
};

} // namespace

void KernelCode::takeStatistic(const QString& title, qint64 value)
{
    static const QList<KnownStatistic> known{
        {&KernelCode::registers, {"register count", "vgprs", "number of gprs", "max live registers"}},
        {&KernelCode::scalarRegisters, {"sgprs"}},
        {&KernelCode::spillBytes, {"spilled vgprs"}, 4},
        {&KernelCode::spillInstructions, {"spills", "spill count", "spills to memory"}},
        {&KernelCode::privateBytes, {"stack size", "scratch size", "slm size", "scratch memory size"}},
        {&KernelCode::localBytes, {"shared memory size", "lds size", "workgroup memory size"}},
        {&KernelCode::codeBytes, {"binary size", "code size"}},
    };
    for (const KnownStatistic& statistic : known) {
        if (statistic.names.contains(title.toLower()))
            this->*statistic.fact = value * statistic.scale;
    }
}

} // namespace clgauge
