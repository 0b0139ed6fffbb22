/* Makes cairo's PDF fit for a press. */
#ifndef SPROUTS_OUTPUT_PDF_PREPRESS_H
#define SPROUTS_OUTPUT_PDF_PREPRESS_H

#include <qpdf/qpdf-c.h>

/* Replaces each RGB grey, which a press prints in four inks, by DeviceGray, which it prints in
 * black alone, and removes the transparency groups that nothing needs. Releases all of the file's
 * object handles. */
void pdf_convert_greys(qpdf_data file);

#endif
