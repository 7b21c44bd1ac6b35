#include "core/analysis/chips.h"

#include <QHash>
#include <QStringList>

namespace clgauge {
namespace {

// Mesa calls a Radeon's chip by its number or a working name at first, and renames it in a later release.
QString settledChipName(const QString& chip)
{
    static const QHash<QString, QString> numbers{
        {"vega10", "gfx900"},
        {"raven", "gfx902"},
        {"vega12", "gfx904"},
        {"vega20", "gfx906"},
        {"arcturus", "gfx908"},
        {"mi100", "gfx908"},
        {"raven2", "gfx909"},
        {"aldebaran", "gfx90a"},
        {"mi200", "gfx90a"},
        {"renoir", "gfx90c"},
        {"navi10", "gfx1010"},
        {"navi12", "gfx1011"},
        {"navi14", "gfx1012"},
        {"navi21", "gfx1030"},
        {"sienna_cichlid", "gfx1030"},
        {"navi22", "gfx1031"},
        {"navy_flounder", "gfx1031"},
        {"navi23", "gfx1032"},
        {"dimgrey_cavefish", "gfx1032"},
        {"vangogh", "gfx1033"},
        {"navi24", "gfx1034"},
        {"beige_goby", "gfx1034"},
        {"rembrandt", "gfx1035"},
        {"yellow_carp", "gfx1035"},
        {"raphael_mendocino", "gfx1036"},
        {"gfx1037", "gfx1036"},
        {"navi31", "gfx1100"},
        {"navi32", "gfx1101"},
        {"navi33", "gfx1102"},
        {"phoenix", "gfx1103"},
        {"phoenix2", "gfx1103"},
        {"gfx1103_r1", "gfx1103"},
        {"gfx1103_r2", "gfx1103"},
        {"strix1", "gfx1150"},
        {"strix_halo", "gfx1151"},
        {"krackan1", "gfx1152"},
        {"navi44", "gfx1200"},
        {"navi48", "gfx1201"},
    };
    return numbers.value(chip, chip);
}

// Intel's own driver gives a PCI device id, whose first byte tells the families that Mesa names.
bool mayBeOfFamily(const QString& deviceId, const QString& chip)
{
    static const QHash<QString, QStringList> families{
        {"0x46", {"adl"}}, {"0x49", {"dg1", "sg1"}}, {"0x4c", {"rkl"}}, {"0x56", {"dg2", "ats"}},
        {"0x64", {"lnl"}}, {"0x7d", {"mtl", "arl"}}, {"0x9a", {"tgl"}}, {"0xa7", {"rpl"}},
        {"0xb0", {"ptl"}}, {"0xe2", {"bmg"}},
    };
    const QStringList known = families.value(deviceId.left(4));
    return known.isEmpty() || known.contains(chip.left(3));
}

} // namespace

bool areOtherChips(const QString& first, const QString& second)
{
    if (first.isEmpty() || second.isEmpty())
        return false;
    if (first.startsWith(u"0x") != second.startsWith(u"0x"))
        return first.startsWith(u"0x") ? !mayBeOfFamily(first, second) : !mayBeOfFamily(second, first);
    const QString one = settledChipName(first);
    const QString other = settledChipName(second);
    // A name that is new to us may be that of any chip that has only a number yet.
    if (one.startsWith(u"gfx") != other.startsWith(u"gfx"))
        return one.startsWith(u"gfx") ? one != first : other != second;
    // "bmg" may be "bmg g21".
    const auto isPartOf = [](const QString& whole, const QString& part) {
        return whole.startsWith(part + u' ') || whole.startsWith(part + u'-');
    };
    return one != other && !isPartOf(one, other) && !isPartOf(other, one);
}

} // namespace clgauge
