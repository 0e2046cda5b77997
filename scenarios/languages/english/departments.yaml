# Kinds of department. Each key holds what one is called, and its value what visitors come to it about.

finance, accounts, accounting, accounts payable, accounts receivable, billing, bookkeeping: >-
  invoice, bill, payment, refund, expenses, unpaid, overdue, overcharged, purchase order, accountant

hr, human resources, people, personnel, recruitment, recruiting, talent: >-
  interview, vacancy, job application, a job, the job, cv, internship, induction, first day, recruiter, hiring

it, ict, information technology, tech support, helpdesk, help desk, service desk: >-
  laptop, computer, printer, server

sales, commercial, business development: >-
  quote, quotation, price list, about pricing, about prices, buy, demo, new customer, salesperson

support, customer support, customer service, customer care, customer success: >-
  complaint, complain, faulty, warranty, my order

facilities, maintenance, estates, building services, office management: >-
  inspection, boiler, plumber, electrician, air conditioning, heating, meter, contractor, lost property,
  lost my, left my

legal, compliance: >-
  contract, lawyer, solicitor, nda

marketing, communications, pr, press: >-
  journalist, advertising, sponsorship

purchasing, procurement: >-
  supplier, tender
