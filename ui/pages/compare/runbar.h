#pragma once

#include "core/report/report.h"
#include "ui/models/runlistmodel.h"

#include <QWidget>

class QComboBox;
class QGridLayout;
class QLabel;
class QMenu;
class QPushButton;
class QToolButton;

namespace clgauge {

// A chooser for each compared run, with buttons to swap, add and remove. The first run is the baseline.
class RunBar : public QWidget
{
    Q_OBJECT

public:
    explicit RunBar(const Library& library);

    // The report is of those runs, and null if one could not be read.
    void setRuns(const RunIds& ids, const Report* report);
    void setCardTitles(const QHash<CardKey, QString>& titles);

signals:
    void edited(const RunIds& ids);

protected:
    void changeEvent(QEvent* event) override;

private:
    struct Slot {
        QWidget* frame;
        QLabel* swatch;
        QLabel* tag;
        QComboBox* chooser;
        QToolButton* remove;
    };

    Slot makeSlot(int index);
    void choose(int index, const RunId& id);
    void offerRuns(QMenu& menu);
    void addRun(const RunId& id);
    void arrange();
    void showRuns();

    const Library& m_library;
    RunListModel* m_model;
    RunIds m_ids;
    QStringList m_tags;
    bool m_isBeforeAndAfter = false;
    QList<Slot> m_slots;
    QGridLayout* m_grid;
    QToolButton* m_swap;
    QPushButton* m_add;
};

} // namespace clgauge
