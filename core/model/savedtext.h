#pragma once

#include <QStringList>

// Notes, shapes' names and capabilities are saved in English, for bug reports and for comparing runs, and translated
// when they are shown. A sentence or clause without arguments is marked with QT_TRANSLATE_NOOP("Saved", ...) where it
// is made; one with arguments is a Phrase, so that it can be recognised again.
namespace clgauge {

enum class Phrase {
    Crashed,
    Exited,
    Stalled,
    InKernel,
    WhileBuilding,
    GivenUpOpening,
    GivenUpFailing,
    NoLongerListed,
    BuildFailed,
    LibraryBuildFailed,
    LibraryFailed,
    WrongValue,
    WrongOnDeviceOnly,
    NotOffered,
    NotAdvertised,
    NotAdvertisedAndFailed,
    AdvertisedButNotBuilt,
    ShapeWas,
    ShapeNotBuilt,
    ShapeRefused,
    Refused,
    NoProfilingQueue,
    EventTimes,
    ZeroCopy,
    PrintedZeroCopy,
    PrintedImplausible,
    CallFailed,
    QueryFailed,
    Bits,
    Megahertz,
    GroupsOf,
    BytesAnItem,
    VectorsAnItem,
    BlockAnItem,
    ColumnsAGroup,
    TilesOf,
    Stages,
    Chains,
    ChainsOfFloats,
    ByteReads,
    Count,
};

const char* patternOf(Phrase phrase);

// In English, whatever the language and the locale. Takes texts and whole numbers.
template<typename... Arguments>
QString say(Phrase phrase, const Arguments&... arguments)
{
    return QString::fromUtf8(patternOf(phrase)).arg(QStringLiteral("%1").arg(arguments)...);
}

// Whatever it does not recognise, such as a driver's own words, stays as it is.
QString translatedSaved(const QString& text);

} // namespace clgauge
