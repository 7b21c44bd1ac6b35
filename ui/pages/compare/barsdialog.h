#pragma once

#include "core/report/results.h"

#include <QDialog>

class QCheckBox;
class QListWidget;

namespace clgauge {

// Renames and reorders the compared runs' bars, and highlights one.
class BarsDialog : public QDialog
{
    Q_OBJECT

public:
    // `usualNames` has what each run's bar is called without a choice.
    BarsDialog(const QStringList& usualNames, const QList<BarChoice>& choices, QWidget* parent);

signals:
    // One for each run, after every edit.
    void changed(const QList<clgauge::BarChoice>& choices);

private:
    void moveCurrent(int step);
    void announce();

    QStringList m_usualNames;
    QListWidget* m_list;
    QCheckBox* m_isSorted;
};

} // namespace clgauge
