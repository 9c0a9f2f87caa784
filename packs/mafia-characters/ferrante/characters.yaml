bruno:
  icon: boxing-glove
  name: { en: Bruno “Anvil” Costa, ru: Бруно Коста по прозвищу Наковальня }
  system:
    stats: { might: 2, finesse: 1, charisma: 0, wits: 1, bureaucracy: -1 }
    bucks: 1
    wounds: { max: 4 }
    notes:
      en: |-
        He was a heavyweight until he forgot to fall in the fifth round. Don Ferrante paid off the men who had bet on it, and Bruno has been working it off ever since. His mother believes that he moves pianos.
      ru: |-
        Он выступал в тяжёлом весе, пока однажды не забыл упасть в пятом раунде. С теми, кто на это ставил, рассчитался дон Ферранте, и с тех пор Бруно отрабатывает. Мама уверена, что он перевозит рояли.
  items:
    - mafia-playbooks/enforcer
    - mafia-moves/collect
    - mafia-moves/take-the-bullet
    - mafia-gear/baseball-bat
    - mafia-gear/docker

gina:
  icon: steampunk-goggles
  name: { en: Gina Moretti, ru: Джина Моретти }
  system:
    stats: { might: 1, finesse: 2, charisma: 0, wits: 1, bureaucracy: -1 }
    bucks: 1
    wounds: { max: 3 }
    notes:
      en: |-
        She took over her brother's route the night he did not come back from it. She is saving for a racing car, and looking for whoever told the Callahans which road he would take.
      ru: |-
        Она села за руль брата в ту ночь, когда он не вернулся из рейса. Копит на гоночную машину и ищет того, кто сказал Каллаханам, какой дорогой он поедет.
  items:
    - mafia-playbooks/wheelman
    - mafia-moves/getaway
    - mafia-moves/night-run
    - mafia-gear/revolver
    - mafia-gear/mechanic

lucia:
  icon: rose
  name: { en: Lucia Valenti, ru: Лючия Валенти }
  system:
    stats: { might: -1, finesse: 1, charisma: 2, wits: 1, bureaucracy: 0 }
    bucks: 2
    wounds: { max: 3 }
    notes:
      en: |-
        She came to the Blue Canary to sing, and now she owns it. She knows what half the city council drinks and with whom, and has not yet decided what that is worth.
      ru: |-
        Она пришла в «Синюю канарейку» певицей, а теперь это её клуб. Знает, что и с кем пьёт половина городского совета, и пока не решила, сколько это стоит.
  items:
    - mafia-playbooks/host
    - mafia-moves/loose-lips
    - mafia-moves/full-house
    - mafia-gear/derringer
    - mafia-gear/reporter
    - mafia-gear/patrolman

aldo:
  icon: spectacles
  name: { en: Aldo Ricci, ru: Альдо Риччи }
  system:
    stats: { might: -1, finesse: 0, charisma: 1, wits: 1, bureaucracy: 2 }
    bucks: 3
    wounds: { max: 2 }
    notes:
      en: |-
        A fruit seller's son whom the don sent to law school. He has never held a gun or lost a case. The prosecutor, an old classmate, keeps asking him to lunch.
      ru: |-
        Сын торговца фруктами, выучившийся на деньги дона. Ни разу не держал в руках оружия и не проиграл ни одного дела. Прокурор, бывший однокурсник, всё зовёт его пообедать.
  items:
    - mafia-playbooks/mouthpiece
    - mafia-moves/inadmissible
    - mafia-moves/envelope
    - mafia-gear/clerk
