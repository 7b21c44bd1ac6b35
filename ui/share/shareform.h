#pragma once

#include "ui/share/exporting.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QListWidget;
class QSpinBox;

namespace clgauge {

// The Share dialog's options. It starts as it was last left.
class ShareForm : public QWidget
{
    Q_OBJECT

public:
    explicit ShareForm(const ShareSubject& subject);

    ShareSettings settings() const;

signals:
    void changed();

private:
    void layOut(const Report& report);
    void listRows(const Report& report, const QStringList& selected);
    void showDependents();

    QComboBox* m_destination;
    QLabel* m_hint;
    QComboBox* m_language;
    QLineEdit* m_title;
    QComboBox* m_chart;
    QComboBox* m_rows;
    QListWidget* m_chosenRows;
    QSpinBox* m_width;
    QCheckBox* m_dark;
};

} // namespace clgauge
