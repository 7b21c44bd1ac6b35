#pragma once

#include "ui/widgets/glyph.h"
#include "ui/workspace/workspace.h"

#include <QAbstractItemModel>

#include <deque>
#include <variant>

namespace clgauge {

// Finds a row again after a reset. Rows that stand for none of the first three have a text.
using RowKey = std::variant<CardKey, DeviceKey, RunId, QString>;

struct SidebarRow {
    enum class Kind { Card, Driver, Run, Trouble };

    Kind kind = Kind::Card;
    RowKey key;
    CardKey cardKey;
    QString title; // A run's texts are made when they are shown, since there may be thousands.
    QString detail;
    Glyph glyph = Glyph::Bars;
    bool isPresent = true;
    RunIds runIds; // Newest first: its own, or those of the rows under it that the search leaves.
    DeviceKey deviceKey; // Of a driver that is here, and of its runs.
    std::shared_ptr<const Driver> driver;
    std::shared_ptr<const DriverSource> source;
    std::shared_ptr<const Finding> finding;

    SidebarRow* parent = nullptr;
    int position = 0;
    QList<SidebarRow*> children;

    // A run's row, or that of a driver which stands for its only run.
    bool isRun() const { return kind != Kind::Card && children.isEmpty() && !runIds.isEmpty(); }
};

// Cards, under each its drivers, and under those their runs; and a row for whatever should be a device but is not.
class SidebarModel : public QAbstractItemModel
{
    Q_OBJECT

public:
    enum Role { DetailRole = Qt::UserRole };

    explicit SidebarModel(const Workspace& workspace, QObject* parent = nullptr);

    // With only the rows in which, or above which, each of these words occurs.
    void rebuild(const QStringList& searchWords);
    const SidebarRow& rowAt(const QModelIndex& index) const;
    // Takes a row's key, or any key of a card.
    QModelIndex indexOf(const RowKey& key) const;

    QModelIndex index(int row, int column, const QModelIndex& parent) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex&) const override { return 1; }
    QVariant data(const QModelIndex& index, int role) const override;

private:
    SidebarRow& append(SidebarRow& parent, const SidebarRow& row);
    void addCard(const Card& card);
    QList<SidebarRow> driversOf(const Card& card) const;
    void addDriver(SidebarRow& card, const SidebarRow& driver, bool hasOneRun);
    void addFailingDrivers();
    bool matches(const QString& text) const;
    SidebarRow described(const SidebarRow& row) const;

    const Workspace& m_workspace;
    QStringList m_searchWords;
    SidebarRow m_root;
    std::deque<SidebarRow> m_rows;
    QMap<RowKey, SidebarRow*> m_byKey;
};

} // namespace clgauge
