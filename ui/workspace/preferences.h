#pragma once

#include "core/drivers/driversource.h"
#include "core/model/run.h"

// What the window remembers between starts.
namespace clgauge::preferences {

Preset preset();
void setPreset(Preset preset);

// Those that differ from the default, so that tests added by a later version start as it intends.
QStringList toggledTests();
void setToggledTests(const QStringList& ids);

QStringList expandedTests();
void setExpandedTests(const QStringList& ids);

QList<AddedDriver> addedDrivers();
void setAddedDrivers(const QList<AddedDriver>& drivers);

// By the key that each card had when it was named.
QMap<CardKey, QString> cardNames();
void setCardNames(const QMap<CardKey, QString>& names);

QStringList dismissedNotices();
bool isDismissed(const QString& noticeKey);
void dismiss(const QString& noticeKey);

struct WindowState {
    QByteArray geometry;
    QByteArray splitter;
    int page = 0;
    CardKey cardKey;
};

WindowState windowState();
void setWindowState(const WindowState& state);

} // namespace clgauge::preferences
