#include "ui/workspace/preferences.h"

#include <QRegularExpression>
#include <QSettings>

namespace clgauge::preferences {

Preset preset()
{
    return enumFromId<Preset>(QSettings().value("run/preset").toString()).value_or(Preset::Standard);
}

void setPreset(Preset preset)
{
    QSettings().setValue("run/preset", idOf(preset));
}

QStringList toggledTests()
{
    const QSettings settings;
    // Release 2.0.0 listed the matrix tests that were ticked. They have joined the default set.
    const QString ofRelease2 = settings.value("run/toggled").toString().remove(QRegularExpression(R"((^| )matrix\S*)"));
    return settings.value("run/changed", ofRelease2).toString().split(u' ', Qt::SkipEmptyParts);
}

void setToggledTests(const QStringList& ids)
{
    QSettings().setValue("run/changed", ids.join(u' '));
}

QStringList expandedTests()
{
    return QSettings().value("run/expanded").toString().split(u' ', Qt::SkipEmptyParts);
}

void setExpandedTests(const QStringList& ids)
{
    QSettings().setValue("run/expanded", ids.join(u' '));
}

QList<AddedDriver> addedDrivers()
{
    QSettings settings;
    QList<AddedDriver> drivers;
    const int count = settings.beginReadArray("drivers");
    for (int i = 0; i < count; ++i) {
        settings.setArrayIndex(i);
        AddedDriver driver{settings.value("path").toString(), settings.value("name").toString()};
        settings.beginGroup("environment");
        for (const QString& name : settings.childKeys())
            driver.environment.insert(name, settings.value(name).toString());
        settings.endGroup();
        drivers << driver;
    }
    return drivers;
}

void setAddedDrivers(const QList<AddedDriver>& drivers)
{
    QSettings settings;
    settings.remove("drivers");
    settings.beginWriteArray("drivers", static_cast<int>(drivers.size()));
    for (int i = 0; i < drivers.size(); ++i) {
        settings.setArrayIndex(i);
        settings.setValue("path", drivers[i].path);
        settings.setValue("name", drivers[i].name);
        for (const auto& [name, value] : drivers[i].environment.asKeyValueRange())
            settings.setValue("environment/" + name, value);
    }
}

QMap<CardKey, QString> cardNames()
{
    QMap<CardKey, QString> names;
    const QVariantMap saved = QSettings().value("cardNames").toMap();
    for (const auto& [key, name] : saved.asKeyValueRange())
        names.insert({key}, name.toString());
    return names;
}

void setCardNames(const QMap<CardKey, QString>& names)
{
    QVariantMap saved;
    for (const auto& [key, name] : names.asKeyValueRange())
        saved.insert(key.text, name);
    QSettings().setValue("cardNames", saved);
}

QStringList dismissedNotices()
{
    return QSettings().value("dismissed").toStringList();
}

bool isDismissed(const QString& noticeKey)
{
    return dismissedNotices().contains(noticeKey);
}

void dismiss(const QString& noticeKey)
{
    constexpr int mostRemembered = 100;
    const QStringList keys = QStringList{noticeKey} + dismissedNotices();
    QSettings().setValue("dismissed", keys.mid(0, mostRemembered));
}

WindowState windowState()
{
    const QSettings settings;
    return {settings.value("window/geometry").toByteArray(),
            settings.value("window/splitter").toByteArray(),
            settings.value("window/page").toInt(),
            {settings.value("window/card").toString()}};
}

void setWindowState(const WindowState& state)
{
    QSettings settings;
    settings.setValue("window/geometry", state.geometry);
    settings.setValue("window/splitter", state.splitter);
    settings.setValue("window/page", state.page);
    settings.setValue("window/card", state.cardKey.text);
}

} // namespace clgauge::preferences
