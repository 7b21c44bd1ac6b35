#pragma once

#include "ui/share/exporting.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;

class QSpinBox;

namespace clgauge {

class RowPicker;

// The Share dialog's options. It starts as it was last left.
class ShareForm : public QWidget
{
    Q_OBJECT

public:
    explicit ShareForm(Exporter& exporter);

    ShareSettings settings() const;

signals:
    void changed();

private:
    void layOut();
    void offerPictures(const Report& report, const PictureOptions& start);
    void offerRows(const Report& report, RowChoice::Kind start);
    void listRows();
    void listCharts(const QString& currentId);
    void showDependents();

    Exporter& m_exporter;
    QComboBox* m_destination;
    QLabel* m_hint;
    QComboBox* m_language;
    QLineEdit* m_title;
    QComboBox* m_pictureKind;
    QComboBox* m_chart;
    QComboBox* m_rows;
    RowPicker* m_chosenRows;
    QSpinBox* m_width;
    QCheckBox* m_dark;
    QCheckBox* m_programNames;
};

} // namespace clgauge
