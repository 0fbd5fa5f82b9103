import { stemmer } from 'stemmer';

// Everyday English words that people use for one another. Each line is one group.
const GROUPS = `
  create make generate build produce compose
  add insert append attach
  delete remove erase discard clear drop
  update edit modify change alter adjust
  search find lookup locate discover browse
  show display view list
  fetch retrieve read load
  send deliver forward share
  save store keep
  copy duplicate clone
  start begin launch run execute trigger
  stop halt end terminate cancel abort
  convert transform turn
  calculate compute calculator math arithmetic
  check verify validate confirm
  analyze analyse analysis examine evaluate assess
  summarize summarise summary overview recap
  compare comparison versus difference
  recommend suggest advice advise tip
  track monitor watch follow
  fix repair troubleshoot debug
  improve enhance optimize optimise boost
  write draft rewrite
  translate translation language
  learn study teach tutor education lesson course
  buy purchase shop order
  book reserve reservation
  pay payment bill invoice charge
  refund reimburse repay
  price cost fare fee
  cheap discount deal coupon bargain
  money cash fund finance financial
  currency dollar euro forex
  stock share equity invest
  crypto cryptocurrency bitcoin blockchain
  loan mortgage lend borrow
  company business firm organization organisation
  customer client buyer
  user account profile member
  employee staff worker colleague
  job career vacancy employment hire recruit
  resume cv
  product item goods merchandise
  shipment delivery parcel package
  email mail inbox
  message text sms chat
  phone mobile telephone smartphone
  notify alert remind notification
  calendar schedule agenda
  meeting appointment event
  task todo chore
  note memo
  document file doc pdf
  folder directory
  spreadsheet sheet excel csv
  slide presentation deck
  chart graph plot diagram visualize visualise
  image picture photo photograph pic
  video clip footage
  movie film cinema
  music song playlist album
  audio sound voice speech
  news headline article
  paper research academic scientific publication
  website site webpage web page
  link url
  internet web online
  code program script software
  repository repo
  bug issue ticket problem error
  database db sql
  server host machine
  password credential login
  setting configuration config preference
  weather forecast temperature rain snow
  travel trip journey vacation holiday tour
  flight fly plane airline airfare
  hotel accommodation lodging stay
  car vehicle automobile auto
  taxi cab ride
  train rail railway
  map location place address
  route direction navigate
  luggage baggage bag suitcase
  house home property apartment
  rent lease rental
  restaurant dine eat dinner lunch
  food meal recipe cook dish
  diet nutrition calorie
  exercise workout fitness gym
  doctor medical health medicine
  law legal lawyer regulation
  child children kid
  clothes clothing outfit fashion wear
  gift present
  game play puzzle
  sport football soccer basketball
  review rating feedback opinion
`;

let groupsOfStem: Map<string, string[]> | undefined;

function readGroups(): Map<string, string[]> {
  const groups = new Map<string, string[]>();
  for (const line of GROUPS.trim().split('\n')) {
    const stems = line.trim().split(' ').map(stemmer);
    for (const stem of stems) groups.set(stem, [...(groups.get(stem) ?? []), ...stems]);
  }
  return groups;
}

export function relatedStems(stem: string): string[] {
  groupsOfStem ??= readGroups();
  return groupsOfStem.get(stem) ?? [];
}
