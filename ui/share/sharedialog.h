#pragma once

#include "ui/share/exporting.h"
#include "ui/share/pngencoder.h"

#include <QDialog>
#include <QTimer>

class QFileDialog;
class QLabel;
class QPlainTextEdit;

namespace clgauge {

class PicturePreview;
class ShareForm;

// Previews a post, and copies or saves it.
class ShareDialog : public QDialog
{
    Q_OBJECT

public:
    explicit ShareDialog(ShareSubject subject, QWidget* parent = nullptr);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makePreviews();
    QLayout* makeButtons();
    void refresh();
    void showPictureFacts();
    // Acts once the picture of the present settings is encoded, and tells of an Error.
    void whenReady(const std::function<void()>& action);
    void showMessage(const QString& message);

    void copyImage();
    void copyText();
    void dragPicture();
    void askWhereToSave();
    void askWhereToSaveRuns();
    void askWhereToSaveCharts();
    // `save` returns what to tell the user.
    void saveIntoFolder(const QString& title, const std::function<QString(const QString&)>& save);
    QFileDialog* makeFileDialog(const QString& title);

    QByteArray render(ExportFormat format);
    const Destination& destination() const;

    Exporter m_exporter;
    PngEncoder m_encoder;
    ShareForm* m_form;
    PicturePreview* m_picture;
    QLabel* m_pictureFacts;
    QPlainTextEdit* m_text;
    QLabel* m_message;
    QTimer m_refreshTimer;
};

} // namespace clgauge
